#include "core/screens/hud/key_hints.h"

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

std::vector<KeyHint> soloSteeringHints(const Keymap& keymap)
{
    return {{steeringKeys(keymap, 0), msg::kSteer}, {steeringKeys(keymap, 1), {}}};
}

std::vector<KeyHint> steeringHints(const Session& session, const GameKeys& keys)
{
    const int people = session.game().setup().people();
    if (people == 1) {
        return soloSteeringHints(keys.letters());
    }
    std::vector<KeyHint> hints;
    for (int snake = 0; snake < people; ++snake) {
        const auto id = static_cast<SnakeId>(snake);
        hints.push_back({steeringKeys(keys.letters(), keys.playerOf(id)), session.nameOf(id)});
    }
    return hints;
}

/// `hints`, which are for steering, and then all else that works in play.
std::vector<KeyHint> withPlayHints(std::vector<KeyHint> hints, const Keymap& keymap,
                                   const GameSetup& setup)
{
    const bool watching = setup.people() == 0;
    if (!watching && setup.rules.pace == Pace::Steps) {
        hints.insert(hints.end(),
                     {{firstKeyOf(keymap, Action::Rewind), message("Undo"), Action::Rewind},
                      hintFor(keymap, Action::Restart),
                      hintFor(keymap, Action::Hint),
                      {labelOf(Key::Escape), msg::kMenu, Action::Leave}});
        return hints;
    }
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
        hints.push_back(hintFor(keymap, Action::Hint));
        hints.push_back(rewindHint(keymap));
    } else if (isSprint(setup.mode)) {
        hints.push_back(hintFor(keymap, Action::Restart));
    }
    hints.push_back(hintFor(keymap, Action::Pause));
    hints.push_back({labelOf(Key::Escape), msg::kMenu, Action::Leave});
    return hints;
}

std::vector<KeyHint> closingKeyHints(const Keymap& keymap, const Session& session)
{
    const GameSetup& setup = session.game().setup();
    std::vector<KeyHint> hints;
    if (session.leadsToNextLevel()) { // Otherwise the closing question offers the same.
        hints.push_back(hintFor(keymap, Action::Restart));
    }
    // Rewind is as far from the end as in play, so that it stays under the pointer.
    if (presetOf(setup.mode).rewindable && setup.people() > 0) {
        hints.push_back(rewindHint(keymap));
    }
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

} // namespace

std::vector<KeyHint> keyHintsOf(const Session& session, const GameKeys& keys)
{
    if (session.isReplay()) {
        return replayKeyHints();
    }
    const GameSetup& setup = session.game().setup();
    return session.phase() == Phase::Over
               ? closingKeyHints(keys.letters(), session)
               : withPlayHints(steeringHints(session, keys), keys.letters(), setup);
}

bool needsKeyHints(const Session& session)
{
    constexpr int kFoodsToLearn = 3;
    const Game& game = session.game();
    if (session.phase() != Phase::Running || session.watchSpeed() || session.stepper() != nullptr
        || presetOf(game.setup().mode).rewindable) {
        return true;
    }
    const Targets& targets = session.targets();
    const bool hasPlayedHere = targets.best.value_or(0) > 0 || game.round() > 1
                               || (targets.history && targets.history->attempt > 1);
    return !hasPlayedHere && game.tally().eaten < kFoodsToLearn;
}

std::vector<KeyHint> usualKeyHints(const Keymap& keymap)
{
    return withPlayHints(soloSteeringHints(keymap), keymap, GameSetup());
}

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

Text firstKeyOf(const Keymap& keymap, Action action, int player)
{
    const std::span<const Key> keys = keymap.keysFor(action, player);
    return keys.empty() ? Text("-") : labelOf(keys.front());
}

} // namespace snake
