#include "core/session/guide.h"

#include "core/session/key_hints.h"
#include "core/text/messages/common.h"
#include "core/text/messages/guide.h"
#include "core/text/names.h"

namespace snake {

namespace words = msg::guide;

GuideSection welcomeGuide(const Keymap& keymap)
{
    return {words::kWelcome, {words::kAim}, playKeyHints(keymap, GameSetup())};
}

std::vector<GuideSection> howToPlayGuide(const Keymap& keymap)
{
    std::vector<KeyHint> keys = playKeyHints(keymap, GameSetup());
    keys.insert(keys.end() - 1, {firstKeyOf(keymap, Action::Restart), words::kRestartWhilePaused});

    std::vector<KeyHint> modes;
    modes.reserve(kModes.size());
    for (const ModePreset& preset : kModes) {
        modes.push_back({nameOf(preset.mode), descriptionOf(preset.mode)});
    }
    return {
        {words::kAimHeading, {words::kAim, words::kWinning}},
        {msg::kKeys, {words::kQuickTurns, words::kGameIsKept}, keys},
        {words::kMapsHeading, {words::kEdges, words::kPortals, words::kOwnTail}},
        {words::kModesHeading, {}, modes},
    };
}

} // namespace snake
