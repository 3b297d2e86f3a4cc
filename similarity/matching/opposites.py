"""Opposites that WordNet does not link, and the words that say one thing from two sides."""

from collections import defaultdict
from functools import cache

# Every word on the left of a bar is an opposite of every word on its right.
_OPPOSITES = """
accept approve grant allow admit uphold pass ratify endorse authorise authorize | reject deny refuse decline block veto
confirm admit acknowledge | deny dispute retract
confirm book keep renew extend | cancel terminate revoke scrap
support back favour favor praise welcome defend | oppose criticise criticize condemn attack
rise increase grow climb raise gain soar jump surge boost | fall drop decrease decline shrink lower cut reduce slump
rise increase climb soar expand go_up up higher | fall drop plunge sink dip lessen go_down down lower
improve recover strengthen better | worsen deteriorate weaken impair worse
extend lengthen prolong | shorten
speed_up accelerate quicken | slow slow_down delay
add insert install attach include create save keep restore retain | remove delete uninstall detach erase discard drop
start begin open launch resume continue | stop end finish close shut halt pause suspend shut_down
start beginning opening | end finish close closing
enable activate turn_on switch_on | disable deactivate turn_off switch_off
upload | download
import | export
upgrade promote | downgrade demote
hire recruit employ | fire dismiss sack lay_off
join enter arrive board | leave quit exit depart
deposit pay_in | withdraw
deposit | withdrawal
credit refund | debit charge
profit gain surplus win victory | loss deficit shortage defeat
win beat gain find earn | lose
pass succeed work | fail
hit catch make meet | miss
acquit clear | convict
arrest detain capture | release free
freeze | melt thaw boil
heat warm | cool chill
absorb | release emit reflect
attract | repel
tighten | loosen
push | pull
advance | retreat withdraw
survive live | die
love like enjoy | hate dislike
help benefit protect | harm hurt hinder damage
cause trigger encourage | prevent discourage relieve
show reveal | hide conceal
remember | forget
ally friend | enemy foe rival
success | failure
maximum highest | minimum lowest
open | closed shut locked
on | off
free | paid busy
cheap affordable | expensive costly
easy simple | hard difficult complicated
quiet silent | loud noisy
fresh | stale frozen
raw | cooked
mild minor slight | severe major serious
benign harmless safe | malignant harmful dangerous toxic
valid | expired void
manual manually | automatic automatically
public | private confidential
early ahead | late behind
new latest recent young | old oldest outdated
first initial | last final
same identical similar | different
above over on_top_of atop upper on | below under beneath underneath lower
inside within indoors indoor in into | outside outdoors outdoor out out_of
in_front_of front forward ahead_of | behind back rear backward
towards toward | away away_from
for | against
near close nearby | far distant
more most | less fewer least fewest
clockwise | anticlockwise counterclockwise
upstairs | downstairs
north northern | south southern
east eastern | west western
plus | minus
arrival | departure
strict harsh | lenient
deliberate intentional deliberately | accidental accidentally
guilty | innocent acquit
bright | dim dark
scarce rare | plentiful abundant common
promote | relegate
load | unload
uphold | overturn quash
encrypt encode | decrypt decode
northbound eastbound inbound | southbound westbound outbound
advantage benefit pro | disadvantage drawback con downside
vague | precise clear specific
"""
# With their arguments exchanged, these say the same.
_CONVERSES = """
buy purchase acquire | sell
export | import
lend loan | borrow
give send pay donate hand grant | receive get inherit
beat defeat win | lose
teach | learn
own | belong belong_to
precede lead | follow succeed trail
cause lead lead_to | result result_from stem
supervise manage | report
employ | work
parent father mother | child son daughter
"""
_NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "non", "dis")
_SHORTEST_ROOT = 3


def listed_opposites(lemma: str) -> frozenset[str]:
    return frozenset(_pairs(_OPPOSITES).get(lemma, ()))


def are_converses(first: str, second: str) -> bool:
    return second in _pairs(_CONVERSES).get(first, ())


def negates_by_affix(negative: str, positive: str) -> bool:
    """As "unsafe" does "safe", or "careless" does "careful"."""
    prefix = negative.removesuffix(positive).rstrip("-_")
    if negative != prefix and len(positive) >= _SHORTEST_ROOT and prefix in _NEGATING_PREFIXES:
        return True
    root = negative.removesuffix("less").removesuffix("free").rstrip("-_")
    return root != negative and len(root) >= _SHORTEST_ROOT and positive in (root, f"{root}ful")


@cache
def _pairs(listing: str) -> dict[str, set[str]]:
    others = defaultdict(set)
    for line in listing.strip().splitlines():
        left, right = map(str.split, line.split("|"))
        for own, other in ((left, right), (right, left)):
            for word in own:
                others[word].update(other)
    return dict(others)
