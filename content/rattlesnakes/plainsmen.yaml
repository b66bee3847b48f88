backgrounds:
  title: What you were
  roll: d66
  columns:
    Background: "{{ name }}"
  rows:
    - {name: Buffalo soldier with an honest discharge, leans: tough}
    - {name: Vaquero from a ranch that was stolen, leans: tough}
    - {name: Tunnel blaster for the Central Pacific, leans: tough}
    - {name: Prizefighter who forgot to fall down, leans: tough}
    - {name: Last miner out of the Number Four, leans: tough}
    - {name: Blacksmith who made the wrong key, leans: tough}
    - {name: Mule skinner who outlived the mules, leans: tough}
    - {name: Whaler walking away from the sea, leans: tough}
    - {name: Convict with six years left to serve, leans: tough}
    - {name: Homesteader burned out twice, leans: tough}
    - {name: Bronc rider held together with wire, leans: tough}
    - {name: Gravedigger from a town that ran out, leans: tough}
    - {name: Stage driver who lost one passenger, leans: even}
    - {name: Army scout who read the treaty, leans: even}
    - {name: Sheriff voted out by the cemetery, leans: even}
    - {name: Bounty hunter who brought in a friend, leans: even}
    - {name: Deserter from both sides, leans: even}
    - {name: Juarista with no war left, leans: even}
    - {name: Trail cook who knows where the herd went, leans: even}
    - {name: Basque shepherd in cattle country, leans: even}
    - {name: Surveyor who moved a border, leans: even}
    - {name: Mail rider with one letter to go, leans: even}
    - {name: Hangman's apprentice who tied it loose, leans: even}
    - {name: Horse thief with references, leans: even}
    - {name: Faro dealer who was honest once, leans: guts}
    - {name: Preacher between faiths, leans: guts}
    - {name: Telegrapher who kept a message, leans: guts}
    - {name: Field surgeon with no diploma, leans: guts}
    - {name: Schoolteacher hunting a former pupil, leans: guts}
    - {name: Rainmaker blamed for the flood, leans: guts}
    - {name: Photographer of the recently deceased, leans: guts}
    - {name: Opera singer left behind by the tour, leans: guts}
    - {name: Interpreter who improved on the original, leans: guts}
    - {name: Bank teller who went with the robbers, leans: guts}
    - {name: Pinkerton who stopped sending reports, leans: guts}
    - {name: Legally dead since last April, leans: guts}

items:
  title: What you kept
  roll: d66
  columns:
    Item: "{{ name }}"
  rows:
    - A buffalo rifle and one cartridge
    - A derringer in a hollow Bible
    - A stick of dynamite, sweating
    - A shotgun sawn off at both ends
    - A cavalry saber with the name filed off
    - A bullwhip, much mended
    - Sixty feet of rawhide reata
    - A spyglass with a cracked lens
    - Handcuffs, and no key
    - A ring of keys from a burned jail
    - Wire cutters wrapped in a lace shawl
    - A shovel that has seen use
    - A marshal's star with a hole in it
    - A priest's collar, nearly your size
    - A pardon with the name left blank
    - A deed to a well in dispute
    - Half a map, the half with the X
    - Your own wanted poster, a poor likeness
    - A surgeon's roll, less the small saw
    - A brown bottle of laudanum
    - Good mezcal, saved for an occasion
    - A pocket telegraph key
    - A deck of cards with five queens
    - A lead brick, painted gold
    - A fiddle with three strings
    - A shaving mirror that carries for miles
    - An army bugle and two calls
    - An almanac that is never wrong
    - A black silk umbrella
    - A stove door, worn under the shirt
    - A yellow dog that is not yours
    - A mule that smells water
    - A live rattlesnake in a flour sack
    - A tintype with one face scratched out
    - A tin of somebody's ashes, addressed
    - A rail ticket to the coast, undated
