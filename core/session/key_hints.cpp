#include "core/session/key_hints.h"

#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/keys.h"
#include "core/text/messages/session.h"

#include <algorithm>

namespace snake {
namespace {

Text listOf(std::span<const Key> keys)
{
    Text list;
    for (const Key key : keys) {
        list = list.empty() ? labelOf(key) : msg::kKeyList(list, labelOf(key));
    }
    return list;
}

/// Leaves out a key that an earlier binding has too, since that one gets it.
KeyHint hintFor(const Keymap& keymap, Action action)
{
    std::vector<Key> keys;
    std::ranges::copy_if(keymap.keysFor(action), std::back_inserter(keys),
                         [&](Key key) { return keymap.bindingFor(key)->action == action; });
    return {listOf(keys), nameOf(action), action};
}

KeyHint rewindHint(const Keymap& keymap)
{
    return {firstKeyOf(keymap, Action::Rewind), nameOf(Action::Rewind), Action::Rewind};
}

std::vector<KeyHint> steeringHints(const Keymap& keymap, int people)
{
    if (people == 1) {
        return {{steeringKeys(keymap, 0), msg::kSteer}, {steeringKeys(keymap, 1), msg::kSteer}};
    }
    std::vector<KeyHint> hints;
    hints.reserve(static_cast<std::size_t>(people));
    for (int player = 0; player < people; ++player) {
        hints.push_back({steeringKeys(keymap, player), msg::kNumberedPlayer(player + 1)});
    }
    return hints;
}

} // namespace

Text steeringKeys(const Keymap& keymap, int player)
{
    std::vector<Key> keys;
    for (const Action action : {Action::Up, Action::Left, Action::Down, Action::Right}) {
        if (const auto bound = keymap.keysFor(action, player); !bound.empty()) {
            keys.push_back(bound.front());
        }
    }
    return listOf(keys);
}

std::vector<KeyHint> playKeyHints(const Keymap& keymap, const GameSetup& setup)
{
    const bool watching = setup.people() == 0;
    std::vector<KeyHint> hints = steeringHints(keymap, setup.people());
    if (watching || setup.rules.pace == Pace::Gears) {
        hints.push_back(hintFor(keymap, Action::Faster));
        hints.push_back(hintFor(keymap, Action::Slower));
    } else if (setup.rules.pace == Pace::Dash) {
        hints.push_back(
            {msg::kKeyList(firstKeyOf(keymap, Action::Right), firstKeyOf(keymap, Action::Right)),
             message("Again to dash")});
    }
    if (watching) {
        hints.push_back({firstKeyOf(keymap, Action::Hint), msg::kShowPlan, Action::Hint});
    } else if (presetOf(setup.mode).rewindable) {
        hints.push_back(rewindHint(keymap));
        hints.push_back(hintFor(keymap, Action::Hint));
    } else if (isSprint(setup.mode)) {
        hints.push_back(hintFor(keymap, Action::Restart));
    }
    hints.push_back(hintFor(keymap, Action::Pause));
    hints.push_back({labelOf(Key::Escape), msg::kMenu, Action::Leave});
    return hints;
}

std::vector<KeyHint> closingKeyHints(const Keymap& keymap, const GameSetup& setup)
{
    std::vector<KeyHint> hints;
    // Rewind is as far from the end as in play, so that it stays under the pointer.
    if (presetOf(setup.mode).rewindable && setup.people() > 0) {
        hints.push_back(rewindHint(keymap));
    }
    hints.push_back(hintFor(keymap, Action::Restart));
    hints.push_back({labelOf(keyFor('V')), msg::kWatch, Action::Watch});
    hints.push_back({labelOf(Key::Escape), msg::kMenu, Action::Leave});
    return hints;
}

std::vector<KeyHint> replayKeyHints()
{
    return {{labelOf(Key::Space), nameOf(Action::Pause)},
            {listOf(std::array{Key::Left, Key::Right}), msg::kOneStep},
            {listOf(std::array{Key::Up, Key::Down}), msg::kChangeSpeed},
            {Text("PgUp PgDn"), msg::kSkip},
            {labelOf(Key::Escape), msg::kBack}};
}

Text firstKeyOf(const Keymap& keymap, Action action, int player)
{
    const std::span<const Key> keys = keymap.keysFor(action, player);
    return keys.empty() ? Text("-") : labelOf(keys.front());
}

} // namespace snake
