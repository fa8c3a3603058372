# An id is "blurb-", the kind, and the name in small letters with hyphens.

blurb-hero-ferryman = Keeps his crew moving, and mends them as they go.
blurb-starting-deck-crossing = Never stand still.
blurb-ending-home-ferryman = The ferry is where he left it, and so is the queue.
blurb-ending-fallen-ferryman = For once somebody else rows, and he finds fault with every stroke.
blurb-ending-stilled-ferryman = The water lies so flat that people could walk across. They pay him anyway.
blurb-stage-heron-marsh = Reeds, mud, and something tall that waits.
blurb-event-the-toll-post = A box on a post asks for ten pearls. There is no bridge, no boat and nobody watching.
blurb-foe-frog-pond = They come by land and by water. Stand in their way.
blurb-foe-grey-stalker = It stabs at whoever is frailest. Step out of the marked lane.
blurb-greeting-grey-stalker = Hold still. This takes no time at all.
