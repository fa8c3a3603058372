site-altar = 제단
legend-altar = 제단
plain-legend-altar = { $glyph } 제단
mark-altar = 제단
place-altar = 무언가를 바치라고 합니다. 세 섬에서 모두 바치면 네 번째 섬이 떠오릅니다.
why-visit-altar = 네 번째 섬에 가려면 그곳에 제물을 바쳐야 합니다
why-beyond = 항해는 이미 이겼으니 잃을 것이 없습니다
why-home = 항해는 이미 이겼습니다
outcome-forfeit-relic = 마지막으로 얻은 유물을 잃는다.
outcome-forfeit-card = 가장 희귀한 카드를 잃는다.
outcome-forfeit-flotsam = 마지막으로 얻은 표류물을 잃는다.
outcome-forfeit-charm = 부적이 달린 카드 한 장을 잃는다.
outcome-forfeit-named-flotsam = '{ $name }' 표류물을 잃는다.
outcome-forfeit-named-charm = '{ $name }' 카드를 부적과 함께 잃는다.
outcome-forfeit-named-relic = '{ $name }' 유물(마지막으로 얻은 것)을 잃는다.
outcome-forfeit-named-card = '{ $name }' 카드(가장 희귀한 것)를 잃는다.
outcome-gift = 세 섬의 제단에 모두 바치면 세 번째 수호자 너머로 네 번째 섬이 떠오른다.

obstacle-forfeit-relic = 가진 유물이 없습니다.
obstacle-forfeit-card = 마지막 남은 카드입니다.
obstacle-forfeit-flotsam = 가진 표류물이 없습니다.
obstacle-forfeit-charm = 부적이 달린 카드가 없습니다.

story-gift =
    { $left ->
        [0] 바다가 { JOSA($gift, "을") } 받아들였다. 이 섬의 수호자 너머 먼바다에서 무언가 떠오르기 시작한다.
        [1] 바다가 { JOSA($gift, "을") } 받아들였다. 바다는 한 번 더 요구할 것이다.
       *[other] 바다가 { JOSA($gift, "을") } 받아들였다. 바다는 { $left }번 더 요구할 것이다.
    }
story-risen = 항해에서 승리했다! 그리고 바다뿐이던 자리에 { JOSA($island, "이") } 떠올랐다.
gifts-title = 바다에 바친 것
gifts-some = { $gifts }. 모든 섬의 제단에 바치면 네 번째 섬이 떠오릅니다.
gifts-all = { $gifts }. 세 번째 수호자 너머에 네 번째 섬이 있습니다.
gifts-vain = { $gifts }. 제단 하나를 지나쳐 헛일이 되었습니다.
beyond-heading = 항해는 이겼고, 이 승리는 변치 않습니다. 더 나아갈까요, 돌아갈까요?
beyond-home = 귀향
beyond-home-about = 여기서 항해를 승리로 마칩니다.
beyond-stakes = 저 너머에서 무슨 일이 있어도 점수와 골드는 그대로입니다. 마지막 수호자를 물리치면 { $points }점을 더 받습니다.
advice-sail = { JOSA($island, "으로") } 출항
advice-home = 귀향
advice-choose = '{ $choice }' 선택
advice-pick = { $card } 선택
cause-home = 마지막 수호자는 바다에 맡겨 두고 { JOSA($island, "에서") } 귀향했습니다.
ending-voyage-won = 항해 승리
ending-score-victory = 항해 승리
ending-score-beyond = 마지막 수호자
ending-score-capped = 패배 시 상한

blurb-stage-slackwater = 모든 물때가 시작되는 바다의 눈.
blurb-event-the-red-altar = 붉은 돌로 만든 수반. 물보라가 들이치는데도 바싹 말라 있다. 테두리에 새긴 글에 따르면, 이 섬들을 가라앉히는 자에게는 받을 빚이 있고, 빚을 갚으면 그를 불러내 따질 수 있다. 첫 값은 피로 치른다.
blurb-event-the-green-altar = 두 번째 수반은 여기까지 온 이들이 두고 간 청동과 금으로 푸르게 녹슬었다. 바다에게 보물은 쓸모가 없다. 그저 움켜쥔 손이 펴지는 것을 보고 싶을 뿐이다.
blurb-event-the-black-altar = 마지막 수반에는 바닥이 없다. 저 아래에서 무언가 몸을 뒤척이며, 차마 두고 떠날 수 없는 것이 무엇인지 대답을 기다린다.

entrance-title = { $warden } ♥{ $life } · { $ground }
entrance-greeting = "{ $greeting }"
plain-entrance = { $ground }. { JOSA($warden, "이") } 말한다. "{ $greeting }"
entrance-beware = 주의
entrance-fight = 전투 시작
epilogue-home = { $hero }, 집으로 돌아오다
epilogue-fallen = { $hero }, 물에 잠기다
epilogue-stilled = { $hero }, 물때를 잠재우다
epilogue-altars = 먼바다에서는 아직도 물이 밀려옵니다. 세 제단에 모두 바치는 자만이 그곳에 닿습니다.
