#include "core/screens/pages/twist_chooser.h"

#include "core/platform/system.h"
#include "core/screens/navigator.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"

namespace snake::screens {

Chooser twistChooser(Navigator& navigator, GameChoice& choice)
{
    const auto set = [&navigator, &choice](Twists twists) {
        choice.twists = twists;
        navigator.refresh();
    };
    const Twists twists = choice.twists;
    Chooser chooser{
        .title = msg::kPair(nameOf(choice.mode), msg::kTwists),
        .summary = twists.empty() ? msg::kPickTwists : nameOf(twists),
        .buttons = {{msg::kSurpriseMe, keyFor('R'),
                     [set, twists] { set(surpriseTwists(twists, Random(Seed{randomNumber()}))); }},
                    {msg::kClearTwists, keyFor('C'), [set] { set({}); }}},
        .start = [&navigator, choice] { navigator.choose(choice); }};
    for (const Twist twist : kEnumerators<Twist>) {
        const auto toggle = [set, twists, twist](bool isOn) {
            set(isOn ? twists.with(twist) : twists.without(twist));
        };
        chooser.options.push_back({figureOf(twist), {twists.has(twist), toggle}});
    }
    return chooser;
}

Text twistsLabel(Twists twists)
{
    constexpr std::ptrdiff_t kMostNamed = 3;
    const std::ptrdiff_t count = std::ranges::distance(twists.list());
    if (count == 0) {
        return msg::kAddTwists;
    }
    return msg::kChosenTwists(count <= kMostNamed ? nameOf(twists)
                                                  : msg::kOutOf(count, enumCount<Twist>()));
}

Twists surpriseTwists(Twists current, Random random)
{
    constexpr int kMost = 3;
    Twists twists = current;
    while (twists == current) {
        twists = {};
        for (int draws = 1 + random.below(kMost); draws > 0; --draws) {
            twists = twists.with(static_cast<Twist>(random.below(enumCount<Twist>())));
        }
    }
    return twists;
}

} // namespace snake::screens
