"""The words and phrases that conflicts turn on, by family and reading.

A phrase's words are joined by `_`. Each matches a form or a lemma; after `/` comes the start of a Penn tag that it
must have, and `#` stands for a number, which is not part of the cue. A phrase may be listed under several readings.
"""

NO_CUE = ""
"""The reading of a phrase that only looks like a cue: the "not" of "not only" negates nothing."""

INSTEAD = ("instead_of", "rather_than")
"""The negations that set one choice against another."""

CUES: dict[str, dict[str, str]] = {
    "negation": {
        "explicit": """not n't nt cannot no/DT no/RB never none nobody no_one nothing nowhere neither nor without
            no_longer no_more under_no_circumstances by_no_means unless barring unable need_not need_n't no_need""",
        "implicit": """fail/V failure_to refuse/V refusal decline_to deny lack lacking avoid stop/V cease quit prevent
            forget neglect/V omit refrain abstain hardly barely scarcely rarely seldom absent absence missing miss/V
            free_of free_from free/JJ free/RB miss_out rule_out leave_aside devoid yet_to discontinue exclude exempt
            ignore skip give_up run_out out_of_stock instead_of rather_than apart_from except other_than
            used/VBD_to/TO keep_off stay_away keep_away leave_out withhold anything_but far_from discourage
            independent_of""",
        "modal": """forbid forbidden prohibit prohibited ban/V banned bar/VBN optional voluntary unnecessary needless
            impossible unlikely improbable doubt/V doubtful incapable""",
        NO_CUE: "no_# free_/NN no_._# no_- not_only not_just or_not if_not_more last_but_not_least",
    },
    "modality": {
        "required": """must shall have_to have_got_to need_to need/MD need_not need_n't no_need require required
            requirement mandatory compulsory obligatory oblige obliged obligated obligation duty necessary essential
            insist order/VBD demand/V force/VBN no_choice_but optional voluntary unnecessary needless make_sure
            be_sure need/V""",
        "advised": """should ought supposed_to had_better 'd_better recommend recommended recommendation advise advice
            advisable suggest encourage urge best_to good_idea meant_to""",
        "allowed": """can ca cannot could may/MD allow allowed permit/V permitted permissible permission entitle
            entitled free_to welcome_to right_to option okay ok let/V forbid forbidden prohibit prohibited ban/V
            banned bar/VBN eligible authorised authorized""",
        "able": """can ca cannot could able unable capable incapable ability manage_to possible impossible know_how
            way_to""",
        "possible": """can could may/MD might possible possibly possibility perhaps maybe chance potentially risk_of
            risk_that conceivably""",
        "likely": """should probably probable likely unlikely improbable expect expected presumably chances_are
            in_all_likelihood most_likely doubt/V doubtful""",
        "certain": """must definite prove confirm/VBN definitely certainly certain_to certain_that be_certain surely
            sure_to undoubtedly no_doubt without_doubt without_a_doubt inevitable inevitably bound_to guarantee/V
            guaranteed promise/V for_sure""",
        "intended": """plan/V plan_to plans_to intend intention aim/V mean_to propose scheduled_to due_to/TO set_to
            promise/V pledge/V vow/V agree_to decide_to""",
        "wished": """willing prepared_to want wish would_like should_like 'd_like hope would_rather 'd_rather keen_to
            eager_to""",
        "tried": "try/V attempt consider think_about think_of almost/RB_/V nearly/RB_/V threaten offer_to",
        "reported": """suggest_that allegedly reportedly supposedly apparently seem look_like look_as appear_to
            claim/V rumoured rumored said_to thought_to believed_to suspect/V suspected alleged""",
        NO_CUE: "let_us let_'s let_me i_shall we_shall",
        "unreal": "would_have would_'ve 'd_have",
    },
    "condition": {
        "if": """if unless in_case_of provided_that providing_that provided/IN providing/IN provided_/PRP provided_the
            providing_/PRP as_long_as so_long_as on_condition on_the_condition in_case in_the_event in_the_case_of
            assuming supposing subject_to conditional contingent depend_on otherwise or_else except_when except_if
            permitting barring on_request if_necessary""",
        "only": """only_if only_when only_once only_after only_where only_with as_long_as so_long_as provided_that
            on_condition on_the_condition subject_to""",
        "when": "when whenever once/IN any_time anytime every_time each_time as_soon_as where upon",
        "regardless": """despite in_every_case at_all_times even_in even_if even_when even_without even_with
            whether_or_not regardless irrespective no_matter whatever in_any_case either_way anyway
            unconditionally""",
        NO_CUE: "as_if as_though if_you_like if_you_want if_you_wish if_possible",
        "because": "because because_of due_to/IN owing_to thanks_to as_a_result since/IN_/PRP given_that",
    },
    "amount": {
        "all": """unanimous all every each both always entire entirely whole everyone everybody everything everywhere
            completely fully totally full/JJ any/DT""",
        "most": """most/JJS majority mostly mainly usually generally almost_all nearly_all almost_every nearly_every
            nearly_everyone almost_everyone almost_always""",
        "many": "many much a_lot lots plenty numerous often frequently regularly",
        "some": "some several a_few a_handful a_number_of sometimes occasionally partly partially part_of a_couple",
        "few": """not_many not_much few little very_little too_little a_handful hardly_any hardly_anyone hardly_ever
            minority rarely seldom""",
        "one": "one_of just_one only_one either/DT",
        "alternate": "every_other every_second alternate/JJ",
        NO_CUE: "how_many how_much all_you all_i all_we at_all each_other as_much as_many",
    },
    "magnitude": {word: word for word in "tens dozens hundreds thousands millions billions".split()},
    "bound": {
        "above": """at_least minimum no_less_than no_fewer_than not_less_than or_more or_over or_above or_older
            and_over more_than over_# over_half above_# exceed in_excess_of greater_than upwards_of older_than_#
            longer_than_# higher_than_#""",
        "below": """at_most at_the_most maximum no_more_than not_more_than up_to_# or_less or_fewer or_under less_than
            fewer_than under_# under_half below_# within_# younger_than_# shorter_than_# lower_than_# cap/VBN limit
            nearly_# almost_#""",
        "exactly": "exactly precisely",
        "about": "about_# around_# roughly approximately some_# nearly_# almost_# or_so",
    },
    "order": {
        "before": """before beforehand prior_to ahead_of in_advance earlier_than no_later_than not_later_than
            at_the_latest previously until till then""",
        "after": "after afterwards afterward following/VBG later_than once/IN no_earlier_than subsequently since",
        "during": "during while whilst throughout",
    },
    "day": {
        "yesterday": "yesterday last_night",
        "the day before yesterday": "the_day_before_yesterday",
        "today": "today tonight this_morning this_afternoon this_evening same_day",
        "now": "today now currently immediately right_away straight_away at_once instantly at_present current",
        "tomorrow": "tomorrow next_day the_following_day",
        "the day after tomorrow": "the_day_after_tomorrow",
        "last": "last/JJ previous past/JJ ago preceding former earlier",
        "this": "this_week this_month this_year this_quarter this_weekend this_season this_term current",
        "next": "next/JJ coming/JJ upcoming following/JJ from_now later",
    },
    "stage": {
        "lately": "recently lately not_long_ago",
        "long ago": "long_ago",
        "already": "already",
        "still": "still/RB",
        "soon": "soon shortly about_to",
    },
    "hour": {
        "morning": "morning dawn sunrise breakfast",
        "midday": "noon midday lunch lunchtime",
        "afternoon": "afternoon",
        "evening": "nightfall evening tonight dusk sunset dinner supper",
        "night": "night tonight overnight midnight bedtime nightly",
    },
    "weekday": {
        day: f"{day} {day}s"
        for day in "monday tuesday wednesday thursday friday saturday sunday weekend weekday".split()
    },
    "season": {"spring": "spring/N", "summer": "summer", "autumn": "autumn the_fall", "winter": "winter"},
    "colour": {
        listing.split()[0]: listing
        for listing in (
            "black",
            "white",
            "red crimson",
            "green",
            "blue navy",
            "yellow",
            "brown tan",
            "grey gray",
            "pink",
            "purple violet",
            "orange/JJ",
        )
    },
    "era": {"bc": "bc bce b.c.", "ad": "ad/NNP ce a.d."},
    "rate": {
        unit: f"{adverbs} per_{unit} a_{unit} an_{unit} every_{unit} each_{unit} by_the_{unit}"
        for unit, adverbs in {
            "minute": "",
            "hour": "hourly",
            "day": "daily nightly every_night",
            "week": "weekly",
            "month": "monthly",
            "quarter": "quarterly",
            "year": "yearly annual annually per_annum",
        }.items()
    },
    "question": {
        "who": "who whom whose which_person",
        "what": "what which",
        "when": "when what_time what_day what_date what_year which_day which_year how_soon at_what_point",
        "where": "where whereabouts what_place which_place",
        "why": "why how_come what_reason the_reason what_cause",
        "how": "how what_way way_to way_of what_steps the_steps",
        "how many": "how_many how_much what_number the_number_of the_price the_cost",
        "how long": "how_long how_much_time how_many_minutes how_many_hours how_many_days",
        "how often": "how_often how_frequently",
    },
}
