### How each hero's story ends, in at most 440 columns: home from a won voyage, fallen on the fourth island, or with its warden beaten.

blurb-ending-home-fisher = The boat comes in low, and for once it is not fish. On the quay they ask what was out there, and the Fisher holds up two hands, a long way apart, and then thinks better of it. The oilskin goes back on its nail. There is a net that has wanted mending since spring, and the light is good.
blurb-ending-fallen-fisher = Every fisher has one that got away. This one had the whole horizon for a back, and it took the line, the hook and the boat. The Fisher comes ashore on a hatch, three days later, already working out what bait to use next time.
blurb-ending-stilled-fisher = It fought like any fish: it ran, it sounded, it sulked, and at last it came up on its side and looked at the boat. The Fisher looks back for a long while, then leans over and works the hook free. Too big to keep. The tide still comes in at home, but it stops at the second step, and it leaves something there on Fridays.

blurb-ending-home-drover = The Drover counts them down the gangplank, and then counts again, because the number is higher than it was at sailing. Some have fins. Nobody in the hills says a word about it. That night one long call goes out from the top pasture, and far below, something in the bay answers and settles down to sleep.
blurb-ending-fallen-drover = When the last ground goes, the herd closes ranks without being told. They swim all night with the Drover in the middle, held up by wet wool and stubbornness, and walk out on a beach that nobody knows. The Drover coughs up a pint of sea, and starts counting.
blurb-ending-stilled-drover = It was only ever a herd with nobody behind it: ten thousand grey backs, bolting up every beach in the world. The Drover gets round the far side of them and blows two notes. Now the waves come in at evening and go out at dawn, in good order, and on the drowned islands the grass is coming back.

blurb-ending-home-tidewitch = The village has left her door unlatched and her name unspoken, which is how it shows respect. The Tidewitch hangs her poppets over the stove to drip, and thanks each one for drowning. Then she opens the window on the sea. All her life it has been telling her what she owes. Tonight it has nothing to say.
blurb-ending-fallen-tidewitch = The sea has her at last, after all those years of taking dolls in her place. It turns her over in the dark, finds the stitching, and understands. In a cottage a long way off the real Tidewitch wakes with salt on her lips, laughs until it hurts, and reaches for her needle.
blurb-ending-stilled-tidewitch = She does not kill it. She shows it the account: every poppet, every drop, forty years of tithes, and what they come to with interest. The sea goes over the figures twice. It has been paying her back ever since, an island a year, with the bells still in their towers and the tables laid.

blurb-ending-home-keeper = There are a hundred and twelve steps, and the Keeper takes them at the usual pace. The wick is trimmed, the brass is rubbed, the flame stands up. Then the log, which has lain open all this time. The Keeper thinks of the wardens, and of the ground going under mile by mile, and writes: "Away on business. Wind westerly."
blurb-ending-fallen-keeper = The wall holds for longer than any wall should, and then it is a reef. Adrift in the dark, the Keeper sees a spark, loses it, counts to nine, and sees it again. Somebody at home has been climbing the steps. So this is what it looks like from here, thinks the Keeper, and begins to swim.
blurb-ending-stilled-keeper = On the spot where the tide lay down, the Keeper sets one stone on another. It takes eleven years. The light on Slackwater warns of nothing, for there is nothing left out there to warn of, but ships go days out of their way to pass it. The sea lies round the foot of the tower like an old dog, and sometimes twitches in its sleep.

## What a warden says as its duel begins, in at most 140 columns.

blurb-greeting-old-pincer = Come in, come in. Stand just there, in the middle. No, a little to the left.
blurb-greeting-the-lampwright = I lit this lamp to bring ships home. It has never mattered to me in how many pieces.
blurb-greeting-toll-keeper = So much a head, so much a hoof, so much a fin. Drowning is extra.
blurb-greeting-elder-tusk = I was rooting on this hill when it was a mountain. I have not stepped aside yet.
blurb-greeting-the-coral-king = Every subject I ever had is still here. You are standing on them.
blurb-greeting-the-moon-widow = He went out on the ebb. I pull the whole sea in each night, to look through it.
blurb-greeting-powder-baron = Mind the mines, they are sensitive. So am I. Have you a light?
blurb-greeting-the-stormcrow = Which way will the wind blow? Ask me nicely, and I shall lie.
blurb-greeting-ninefold-arms = Eight to hold you. You will be wondering what the ninth is for.
blurb-greeting-drowned-admiral = I have had no order to withdraw. Gentlemen, open the ports and let the fish out.
blurb-greeting-mother-undertow = You look so tired, my dear. Just lift your feet. I have you.
blurb-greeting-the-hush = Sh. The last one screamed, and I have only just got the place quiet.
blurb-greeting-the-tide-itself = Blood, a keepsake, your pride. You thought that you were paying me. I was tasting you.
