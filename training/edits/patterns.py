"""Constructions that matter, but are too rare in running text for edits to reach. Slots are filled at random."""

import random
import re
from collections.abc import Iterator

# A slot such as {who2} gets another filler than {who1}. In a pair of fillers, a bar divides {x1} from {x1b}.
_FILLERS = {
    "who": "Maria,Tom,Priya,Omar,Lena,the nurse,the manager,my brother,the driver,our neighbour,the coach,the client",
    "surname": "Haddad,Lindqvist,Moreno,Adeyemi,Novak,Fischer,Kowalski,Nakamura",
    "title": "Dr.,Mr.,Ms.,Professor,Mrs.,Judge",
    "thing": "lamp,parcel,folder,ladder,cable,bottle,printer,basket,jacket",
    "place": "desk,shelf,bench,counter,bed,van,bridge,stairs,sofa",
    "city": "Lyon,Boston,Nairobi,Oslo,Lima,Leeds,Perth,Hanoi",
    "did": "called|call,thanked|thank,blamed|blame,hired|hire,warned|warn,followed|follow,invited|invite,paid|pay",
    "mutual": "met,married,chatted with,shook hands with,agreed with,collaborated with,argued with",
    "state": "open|closed,safe|unsafe,available|unavailable,valid|invalid,locked|unlocked,dry|wet,correct|wrong,"
    "legal|illegal,complete|incomplete,visible|invisible,present|absent,active|inactive",
    "quality": "cheap,fast,quiet,clean,heavy,modern,reliable,sturdy",
    "degree": "taller|shorter,older|younger,faster|slower,richer|poorer,stronger|weaker,heavier|lighter",
    "kind": "poodles|dogs,oaks|trees,lawyers|graduates,cubes|solids,metals|conductors,whales|mammals,novels|books",
    "span": "a quarter of an hour|15 minutes,two hours|120 minutes,half a day|12 hours,three weeks|21 days,"
    "an hour and a half|90 minutes,half a year|six months,two minutes|120 seconds,one day|24 hours",
    "size": "2 kilograms|2000 grams,half a litre|500 ml,3 km|3000 metres,half a metre|50 cm,1.5 kg|1500 g",
    "event": "the pump stopped,the fuse blew,prices rose,the team left,the alarm rang,the pipe burst,sales slowed",
    "near": "on,under,behind,in front of,beside,inside",
}
_PATTERNS = """
same | The {thing1} is not {state1}. | The {thing1} is {state1b}.
same | {who1} said that the {thing1} was {state1}. | {who1} said that the {thing1} wasn't {state1b}.
same | {who1} {mutual1} {who2}. | {who2} {mutual1} {who1}.
same | {who1} {mutual1} {who2} in {city1}. | {who2} {mutual1} {who1} in {city1}.
same | {title1} {surname1} {did1} {who1}. | {surname1} {did1} {who1}.
same | Please give the {thing1} to {title1} {surname1}. | Please give the {thing1} to {surname1}.
same | {who1} is {degree1} than {who2}. | {who2} is {degree1b} than {who1}.
same | {surname1} is the mayor of {city1}. | The mayor of {city1} is {surname1}.
same | The trip to {city1} took {span1}. | The trip to {city1} took {span1b}.
same | Wait for {span1}. | Wait for {span1b}.
same | We need {size1}. | We need {size1b}.
same | {who1} sold the {thing1} to {who2}. | {who2} bought the {thing1} from {who1}.
same | {who1} lent {who2} a {thing1}. | {who2} borrowed a {thing1} from {who1}.
same | The {thing1} is {quality1}, but it is not {quality2}. | The {thing1} is not {quality2}, but it is {quality1}.
same | {who1} flew from {city1} to {city2}. | {who1} flew to {city2} from {city1}.
same | Who {did1} {who1}? | Who was {who1} {did1} by?
same | Does {who1} have to {did1b} {who2}? | Does {who2} need to be {did1} by {who1}?
same | Can I {did1b} {who1}? | Is it possible for me to {did1b} {who1}?
same | I got the {thing1} but was not {did1}. | I wasn't {did1}, but I received the {thing1}.
role | Does {who1} have to {did1b} {who2}? | Does {who1} need to be {did1} by {who2}?
role | Can I {did1b} {who1}? | Is it possible for {who1} to {did1b} me?
negation | I got the {thing1} but was not {did1}. | I was {did1}, but I didn't receive the {thing1}.
role | {who1} is {degree1} than {who2}. | {who2} is {degree1} than {who1}.
role | All {kind1} are {kind1b}. | All {kind1b} are {kind1}.
role | Who {did1} {who1}? | Who did {who1} {did1b}?
role | {who1} {did1} someone. | {who1} was {did1}.
role | {who1} {did1} {who2}. | {who1} was {did1} by {who2}.
role | Use the {thing1} instead of the {thing2}. | Use the {thing2} instead of the {thing1}.
role | {who1} flew from {city1} to {city2}. | {who1} flew to {city1} from {city2}.
role | {who1} sold the {thing1} to {who2}. | {who1} bought the {thing1} from {who2}.
role | {event1} because {event2}. | {event2} because {event1}.
time | {event1} before {event2}. | {event2} before {event1}.
same | {event1} before {event2}. | {event2} after {event1}.
same | {event1} because {event2}. | {event2}, so {event1}.
role | Is there a bus to {city1}? | Is there a bus from {city1}?
negation | The {thing1} is {quality1}, but it is not {quality2}. | The {thing1} is not {quality1}, but it is {quality2}.
negation | {who1} {did1} {who2} and did not leave. | {who1} did not {did1b} {who2} and left.
negation | We have a {thing1} but no {thing2}. | We have no {thing1} but a {thing2}.
negation | It is not {quality1} and it is not {quality2}. | It is {quality1} and it is {quality2}.
antonym | The {thing1} is not {state1}. | The {thing1} is not {state1b}.
antonym | {who1} is {degree1} than {who2}. | {who1} is {degree1b} than {who2}.
antonym | The {thing1} is {near1} the {place1}. | The {thing1} is {near2} the {place1}.
antonym | {who1} left the {thing1} {near1} the {place1}. | {who1} left the {thing1} {near2} the {place1}.
quantity | {who1} took the {thing1}. | {who1} took the {thing1}s.
quantity | The trip to {city1} took {span1}. | The trip to {city1} took {span2b}.
entity | {who1} {did1} him about the {thing1}. | {who1} {did1} her about the {thing1}.
entity | I cannot find my {thing1}. | I cannot find your {thing1}.
entity | Mr. {surname1} has the {thing1}. | Mrs. {surname1} has the {thing1}.
condition | You must bring a {thing1} and a {thing2}. | You must bring a {thing1} or a {thing2}.
addition | {who1} {did1} {who2}. | Only {who1} {did1} {who2}.
addition | {who1} moved the {thing1}. | {who1} moved the {thing1} again.
addition | The {thing1} is {quality1}. | The {thing1} is too {quality1}.
"""
_SLOT = re.compile(r"\{([a-z]+)(\d)(b?)\}")
_FILLINGS = 14


def filled_patterns(rng: random.Random) -> Iterator[tuple[str, str, str]]:
    """Two sentences and the kind of their difference, or "same"."""
    for kind, *pair in (line.split(" | ") for line in _PATTERNS.strip().splitlines()):
        for _ in range(_FILLINGS):
            drawn = {name: rng.sample(listing.split(","), 2) for name, listing in _FILLERS.items()}
            first, second = (_fill(pattern, drawn) for pattern in pair)
            yield first, second, kind


def _fill(pattern: str, drawn: dict[str, list[str]]) -> str:
    text = _SLOT.sub(lambda slot: drawn[slot[1]][int(slot[2]) - 1].split("|")[-1 if slot[3] else 0], pattern)
    return text[0].upper() + text[1:]
