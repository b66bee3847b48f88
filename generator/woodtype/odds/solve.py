"""Solve one question of odds.yaml for every row, and word its cells and its sentence."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from woodtype.diagnostics import SourceError
from woodtype.odds.answers import OddsRow, Scope, answer, least_cost, mean_of, totals_to_list
from woodtype.odds.budget import Budget, TooLarge
from woodtype.odds.spec import Axis, Question
from woodtype.odds.table import Cell, OddsTable, Scale
from woodtype.rules.formula import Formula
from woodtype.rules.functions import MINUS, as_text, percent
from woodtype.rules.ruleset import Rules
from woodtype.sources import limits
from woodtype.sources.values import Text

_ADDED_AXES = ("outcome", "total")  # by bands; by a roll with no goal, or advice against a target
_DENOMINATOR = 10**9
_MEAN = re.compile(r"\bmean\b(?!\s*\()")


class AxisValue(NamedTuple):
    """One value of an axis, its label, and the names that it gives to formulas."""

    value: Any
    label: str
    given: Mapping[str, Any]


_RowInputs = tuple[tuple[AxisValue, ...], Scope]


def solve(
    name: Text, question: Question, rules: Rules, budget: Budget, beside: OddsTable | None
) -> OddsTable:
    """The table that answers a question. `beside` is an earlier table to compare with."""
    scope = Scope(rules, {}, budget)
    try:
        axes = {str(key): axis for key, axis in question.axes.items()}
        by_axis = {key: _axis_values(key, axis, scope) for key, axis in axes.items()}
        choices = _choices(question, by_axis, scope)
        totals, is_endless = totals_to_list(question, [own for _, own in choices])
        rows = _rows(question, by_axis, choices, totals)
        means = _means(question, by_axis, choices)
        scales = [_scale(key, axis, by_axis[key], scope) for key, axis in axes.items()]
    except TooLarge as failure:
        hint = "ask for fewer rows, fewer dice or lower totals"
        raise SourceError(name.place, f'"{name}" is too large: {failure}', hint) from None
    scales += [
        Scale(key, rules.term(key), {row[key]: as_text(row[key], rules.language) for row in rows})
        for key in _ADDED_AXES
        if key in rows[0] and key not in by_axis
    ]
    if is_endless:
        scales[-1] = scales[-1]._replace(labels=_with_open_end(scales[-1].labels))
    keys = [scale.key for scale in scales]
    scales = _ordered(question, scales)
    if beside and _shown_values(scales) != _shown_values(beside.scales):
        raise SourceError(name.place, f'"{name}" and "{beside.id}" must have the same axes')
    if beside and not ("probability" in rows[0] and "probability" in beside.rows[0]):
        raise SourceError(name.place, '"beside" compares chances, and not means')
    _check_chart(question, scales, rows[0])
    return OddsTable(
        id=str(name),
        title=str(rules.expand(question.title)),
        says=_sentence(question, rules, keys, rows, beside, means),
        name=str(rules.expand(question.name or question.title)),
        chart=question.chart,
        scales=tuple(scales),
        cells=_cells(question, rules, rows),
        beside=beside,
        language=rules.language,
        lists_totals=bool(totals),
    )


def _shown_values(scales: Sequence[Scale]) -> dict[str, list[Any]]:
    return {scale.key: list(scale.labels) for scale in scales}


def _with_open_end(labels: Mapping[int, str]) -> dict[int, str]:
    return {**labels, max(labels): f"{labels[max(labels)]}+"}


def _too_many_rows() -> TooLarge:
    return TooLarge(f"it passes the limit of {limits.ODDS_ROWS:,} rows")


def _choices(
    question: Question, by_axis: Mapping[str, list[AxisValue]], scope: Scope
) -> list[_RowInputs]:
    """Each way to take one value of every axis, and the scope that it gives."""
    if not by_axis and not (question.roll and (question.roll.bands or question.roll.lists_totals)):
        raise SourceError(question.place, '"for" is missing', "name what changes from row to row")
    if math.prod(map(len, by_axis.values())) > limits.ODDS_ROWS:
        raise _too_many_rows()
    return [
        (chosen, replace(scope, given={k: v for entry in chosen for k, v in entry.given.items()}))
        for chosen in product(*by_axis.values())
    ]


def _means(question: Question, keys: Iterable[str], choices: Sequence[_RowInputs]) -> Any:
    """What `mean` is in the sentence: a roll's mean by its axes, if the sentence asks for it."""
    read = [*(formula.source for formula in question.let.values()), question.says]
    rules, keys = choices[0][1].rules, list(keys)
    if not question.roll or rules.defines("mean") or not any(map(_MEAN.search, read)):
        return None
    rows = [
        {key: entry.value for key, entry in zip(keys, chosen, strict=True)}
        | {"mean": mean_of(question.roll, scope)}
        for chosen, scope in choices
    ]
    return _nested(rows, keys, "mean") if keys else _rounded(rows[0])["mean"]


def _rows(
    question: Question,
    by_axis: Mapping[str, list[AxisValue]],
    choices: Sequence[_RowInputs],
    totals: Sequence[int],
) -> list[OddsRow]:
    if len(choices) * len(totals) > limits.ODDS_ROWS:
        raise _too_many_rows()
    budget = choices[0][1].budget
    budget.check_limit(least_cost(question, [scope for _, scope in choices]))
    rows: list[OddsRow] = []
    for chosen, scope in budget.within_limit(choices):
        values = {key: entry.value for key, entry in zip(by_axis, chosen, strict=True)}
        for result in answer(question, scope, totals):
            if taken := values.keys() & result.keys():
                message = f'"{min(taken)}" is part of the answer, so an axis cannot have that name'
                raise SourceError(question.place, message)
            if question.cumulative and chosen[-1] is not [*by_axis.values()][-1][0]:
                none = (1 - rows[-1]["probability"]) * (1 - result["probability"])
                scope.budget.spend(1, none.denominator)
                result["probability"] = 1 - none
            rows.append(values | result)
        if len(rows) > limits.ODDS_ROWS:
            raise _too_many_rows()
    return rows


def _ordered(question: Question, scales: list[Scale]) -> list[Scale]:
    if question.order is None:
        return scales
    by_key = {scale.key: scale for scale in scales}
    if sorted(question.order) != sorted(by_key):
        message = f'"order" must name each axis once: {", ".join(by_key)}'
        raise SourceError(question.place, message)
    if "total" in by_key and "total" not in question.axes and question.order[-1] != "total":
        raise SourceError(question.place, '"order" must end with "total"')
    return [by_key[key] for key in question.order]


def _check_chart(question: Question, scales: Sequence[Scale], row: OddsRow) -> None:
    fits, need = {
        None: (True, ""),
        "columns": (len(scales) == 1, "just one axis"),
        "lines": (len(scales) > 1 and len(scales[-1].labels) > 1, "two axes or more"),
        "bars": (scales[-1].key == "outcome", "a roll with bands"),
        "strips": ("die" in row and "total" in row, "advice against a target"),
    }[question.chart]
    if question.chart == "lines" and "probability" not in row:
        fits, need = False, "chances, and not means"
    if not fits:
        raise SourceError(question.place, f"a chart of {question.chart} needs {need}")


def _axis_values(key: str, axis: Axis, scope: Scope) -> list[AxisValue]:
    rules = scope.rules
    if axis.cases is not None:
        entries = []
        for name, case in axis.cases.items():
            given = {key: str(name)} | {k: rules.evaluate(f) for k, f in case.let.items()}
            entries.append(AxisValue(str(name), str(rules.expand(case.label, given)), given))
    else:
        if axis.among is not None:
            named = _listed_values(axis.among, scope)
        else:
            start, end = scope.number(axis.start), scope.number(axis.to)
            # One more than the limit is enough to be refused.
            named = dict.fromkeys(range(start, min(end, start + limits.ODDS_ROWS) + 1), "")
        entries = [
            AxisValue(value, _label(key, axis, scope, value, name), {key: value})
            for value, name in named.items()
        ]
    if not entries:
        raise SourceError(axis.place, f'"{key}" has no values')
    return entries


def _scale(key: str, axis: Axis, entries: Sequence[AxisValue], scope: Scope) -> Scale:
    labels = {
        entry.value: entry.label
        for entry in entries
        if Scope(scope.rules, entry.given, scope.budget).holds(axis.shown, True)
    }
    if not labels:
        raise SourceError(axis.place, f'no value of "{key}" is shown')
    head = scope.rules.expand(axis.head) if axis.head else scope.rules.term(key)
    return Scale(key, str(head), labels)


def _label(key: str, axis: Axis, scope: Scope, value: Any, name: str) -> str:
    if axis.label is None:
        return as_text(value, scope.rules.language)
    spelled = scope.rules.terms.get(name) or name.replace("_", " ")
    return str(scope.rules.expand(axis.label, {"name": spelled, key: value}))


def _listed_values(formulas: Sequence[Formula], scope: Scope) -> dict[Any, str]:
    """Each value once, with its name if it came from a mapping."""
    values: dict[Any, str] = {}
    for formula in formulas:
        values |= scope.read(formula, _named)
    return values


def _named(found: Any) -> dict[Any, str]:
    if isinstance(found, Mapping):
        pairs = list(found.items())
    else:
        pairs = [("", item) for item in (found if isinstance(found, list) else [found])]
    if not all(isinstance(value, int | Fraction | str) for _, value in pairs):
        raise ValueError('its values must be numbers or text; for dice, use "cases"')
    return {value: name for name, value in pairs}


def _cells(question: Question, rules: Rules, rows: Sequence[OddsRow]) -> tuple[Cell, ...]:
    """Totals and means are drawn against the largest of them, and other chances against 1."""
    shares = [row["probability"] if "probability" in row else max(row["mean"], 0) for row in rows]
    is_relative = question.roll and (question.roll.mean or question.roll.lists_totals)
    top = (max(shares) or 1) if is_relative else 1
    return tuple(
        Cell(_cell_text(question, rules, row), row, Fraction(share) / top)
        for row, share in zip(rows, shares, strict=True)
    )


def _cell_text(question: Question, rules: Rules, row: OddsRow) -> str:
    """What a row's cell prints: by default its percentage, or the die to roll."""
    if question.cell:
        return str(rules.expand(question.cell, _rounded(row)))
    if "probability" not in row:
        return as_text(row["mean"], rules.language)
    if "total" in row and "die" in row:
        return f"d{row['die']}"
    return percent(row["probability"], language=rules.language)


def _sentence(
    question: Question,
    rules: Rules,
    keys: list[str],
    rows: list[OddsRow],
    beside: OddsTable | None,
    means: Any,
) -> str:
    """The table's `says`, with its formulas worked out from the rows."""
    given: dict[str, Any] = {
        "first": {key: rows[0][key] for key in keys},
        "last": {key: rows[-1][key] for key in keys},
    }
    if "probability" in rows[0]:
        given["chance"] = _nested(rows, keys, "probability")
        given["even"] = _rounded(min(rows, key=lambda row: abs(2 * row["probability"] - 1)))
    if means is not None:
        given["mean"] = means
    given |= {key: _nested(rows, keys, key) for key in ("die", "stay_on") if key in rows[0]}
    compared = [row["perfect"] for row in rows if "perfect" in row and "stay_on" in row]
    if beside:
        given["beside"] = _nested(beside.rows, keys, "probability")
        theirs = {tuple(row[key] for key in keys): row["probability"] for row in beside.rows}
        mine = [(tuple(row[key] for key in keys), row["probability"]) for row in rows]
        compared = [theirs.get(values, chance) for values, chance in mine]
    if compared:
        gaps = [abs(row["probability"] - other) for row, other in zip(rows, compared, strict=True)]
        given["widest"] = _rounded(rows[gaps.index(max(gaps))] | {"gap": max(gaps)})
    for name, formula in question.let.items():
        given[name] = rules.evaluate(formula, given)
    says = re.sub(r"[^\S\u00a0]+", " ", rules.expand(question.says, given)).strip()
    least, most = (percent(Fraction(n, 100), language=rules.language) for n in (1, 99))
    says = says.replace(f"<{least}", rules.wording.gettext("under {chance}", chance=least))
    return says.replace(f">{most}", rules.wording.gettext("over {chance}", chance=most))


def _nested(rows: Sequence[Mapping[str, Any]], keys: Sequence[str], field: str) -> dict[str, Any]:
    """As a formula looks it up: chance[points][target]."""
    tree: dict[str, Any] = {}
    for row in rows:
        *path, last = (as_text(row[key]).replace(MINUS, "-") for key in keys)
        branch = tree
        for step in path:
            branch = branch.setdefault(step, {})
        branch[last] = _rounded(row)[field]
    return tree


def _rounded(row: Mapping[str, Any]) -> OddsRow:
    """Chances with few enough digits for a formula's arithmetic, and the same as percentages."""
    return {
        key: Fraction(max(math.floor(value * _DENOMINATOR), int(value > 0)), _DENOMINATOR)
        if isinstance(value, Fraction) and value.denominator > _DENOMINATOR
        else value
        for key, value in row.items()
    }
