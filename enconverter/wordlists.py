"""Closed classes of English words that several stages need."""


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


def table(rows: dict[str, str]) -> dict[str, str]:
    """Invert `{meaning: "word word ..."}` into `{word: meaning}`."""
    return {word: meaning for meaning, listing in rows.items() for word in listing.split()}


PRONOUNS = table(
    {
        "i": "i me my mine",
        "we": "we us our ours 's",
        "you": "you your yours u ya",
        "he": "he him his",
        "she": "she her hers",
        "it": "it its",
        "they": "they them their theirs 'em",
        "who": "who whom whose",
        "somebody": "somebody someone anybody anyone nobody no_one noone",
        "everybody": "everybody everyone",
        "something": "something anything nothing",
        "somewhere": "somewhere anywhere nowhere",
        "this": "this these",
        "that": "that those",
    }
)
NEGATIVE_PRONOUNS = words("nobody no_one noone nothing nowhere")
PERSON_PRONOUNS = words(
    """i we you he she they who whoever somebody everybody myself yourself himself herself ourselves
    yourselves themselves each_other one_another"""
)
QUANTIFIERS = words(
    """all any both each either enough every few fewer half less little many more most much neither none
    several some a_few a_little a_lot a_couple a_bit plenty numerous"""
)
QUESTION_WORDS = words("who what which when where why how")
RELATIVE_WORDS = words("who which that where when why whereby wherein")

SPEECH_VERBS = words(
    """add admit advise agree allege announce answer argue ask assert assure claim comment complain conclude
    confess confirm declare deny explain inform insist mention note promise propose recall remark remind reply
    report respond say shout state stress suggest swear tell testify warn whisper write yell"""
)
CLAUSE_TAKING_VERBS = SPEECH_VERBS | words(
    "appear believe continue expect fear feel find guess hear hope know mean realize seem show suppose think"
)
STATE_VERBS = words(
    """adore appear be believe belong comprise concern consist contain cost depend deserve desire differ dislike
    doubt entail envy equal exist fear hate have hear hope include involve know lack like live love matter mean mind
    need owe own possess prefer regret remain remember require resemble stay respect seem suffice suppose tend trust
    understand want wish"""
)
# The subject of these is described by their complement: "looks tired".
LINKING_VERBS = words("appear feel keep look prove remain seem smell sound stay taste")
BECOMING_VERBS = words("become come fall get go grow turn")
# "Gave her the book" is "gave the book to her"; "baked her a cake" is "baked a cake for her".
TO_DATIVE_VERBS = SPEECH_VERBS | words(
    """allocate assign award bring charge deliver donate e-mail email fax feed forward give grant hand issue lend
    loan mail offer owe pass pay post read refund rent return sell send serve ship show sing teach text throw
    toss transfer wire"""
)
FOR_DATIVE_VERBS = words(
    """bake book build buy cook cut design draw fetch find fix get keep knit make order paint pick pour prepare
    reserve save sew win"""
)
