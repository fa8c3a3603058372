### What an event does to the map. $place is chest, camp, shrine or trader.

outcome-swamp =
    { $place ->
        [chest] The nearest chest sinks.
        [camp] The nearest camp sinks.
        [shrine] The nearest shrine sinks.
       *[trader] The nearest trader sinks.
    }
outcome-carry =
    { $place ->
        [chest] You are carried to the farthest chest.
        [camp] You are carried to the farthest camp.
        [shrine] You are carried to the farthest shrine.
       *[trader] You are carried to the farthest trader.
    }
outcome-appear =
    { $place ->
        [chest] A chest
        [camp] A camp
        [shrine] A shrine
       *[trader] A trader
    } turns up { $detour ->
        [0] on your way
        [one] about { $detour } step out of your way
       *[other] about { $detour } steps out of your way
    }.
# $terrain is such as "Rock in lanes 4 and 5".
outcome-terrain = The ground round this island's foes and elites becomes { UNCAPITAL($terrain) }.
outcome-unguard = The nearest guarded place is left open.
outcome-breach = All land behind you sinks at once.
outcome-sandbar = A sandbar rises, and makes a short cut.
outcome-reveal = The fog lifts.

## Why a choice cannot be taken.

obstacle-place =
    { $place ->
        [chest] No chest is in sight.
        [camp] No camp is in sight.
        [shrine] No shrine is in sight.
       *[trader] No trader is in sight.
    }
obstacle-carry = None is far enough away.
obstacle-appear = There is no room for it.
obstacle-unguard = Nothing in sight is guarded.
obstacle-sandbar = No way from here would be shorter.
obstacle-reveal = There is no fog.

## Below an event: how the island would lie after the choice. $sites is a list of names.

aftermath = On the map
aftermath-washed =
    { $life ->
        [0] The tide catches you here.
       *[other] The tide catches you here: lose { $life } life.
    }
aftermath-ground =
    { $steps ->
        [1] Your tile then sinks with the next step.
       *[other] Your tile then sinks in { $steps } steps.
    }
aftermath-lost = Lost to you: { $sites }.
aftermath-regained = Back within reach: { $sites }.
aftermath-harmless = Nothing goes out of reach.
aftermath-opened = Open: { $sites }.
aftermath-nearer =
    { $steps ->
        [one] { $site }: { $steps } step away.
       *[other] { $site }: { $steps } steps away.
    }
