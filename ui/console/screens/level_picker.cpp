#include "ui/console/screens/level_picker.h"

#include "core/storage/campaign.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/names.h"
#include "ui/console/app.h"
#include "ui/console/screens/game_screen.h"
#include "ui/console/screens/map_picker.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

constexpr Key kOwnLevelsKey = keyFor('M');

World worldAt(int index)
{
    return campaignWorlds()[static_cast<std::size_t>(index)];
}

} // namespace

LevelPicker::LevelPicker(App& app, GameChoice choice) : MenuScreen(app), m_choice(std::move(choice))
{
    m_choice.map.clear();
    refresh();
}

/// Goes to the next level to pass, unless nothing has been passed since the last time.
void LevelPicker::refresh()
{
    const int before = m_progress.nextLevel();
    m_progress = app().profile().progress().campaign();
    if (m_levels.empty() || m_progress.nextLevel() != before) {
        const int index = m_progress.nextLevel() - kCampaignLevels.min;
        showWorld(index / kLevelsPerWorld);
        cursor().select(index % kLevelsPerWorld, kLevelsPerWorld);
    }
}

void LevelPicker::showWorld(int world)
{
    m_world = (world + kWorldCount) % kWorldCount;
    m_levels.clear();
    const Limits levels = worldAt(m_world).levels;
    for (int level = levels.min; level <= levels.max; ++level) {
        m_levels.push_back(campaignLevel(level));
    }
}

void LevelPicker::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    if (heading == Heading::Left || heading == Heading::Right) {
        showWorld(m_world + (heading == Heading::Left ? -1 : 1));
    } else if (stroke.key == kOwnLevelsKey) {
        app().open<MapPicker>(words::kOwnLevels, m_choice,
                              [this](const GameChoice& picked) { startGame(app(), picked); });
    } else {
        MenuScreen::press(stroke);
    }
}

Text LevelPicker::title() const
{
    return msg::kPair(words::kWorldTitle(m_world + 1, kWorldCount, worldAt(m_world).name),
                      msg::kStarCount(m_progress.totalStars(), 3 * kCampaignLevels.max));
}

std::vector<MenuItem> LevelPicker::items()
{
    const World world = worldAt(m_world);
    std::vector<MenuItem> list;
    int level = world.levels.min;
    for (const Result<Map>& map : m_levels) {
        const std::string number = (level < 10 ? " " : "") + std::to_string(level);
        list.push_back({.label = words::kNumbered(number, map ? nameOf(map->info) : map.error()),
                        .value = starsText(m_progress.stars(level)),
                        .choose = [this, level] { play(level); },
                        .help = world.idea});
        ++level;
    }
    return list;
}

std::vector<KeyHint> LevelPicker::hintsFor(const MenuItem& /*selected*/) const
{
    return {leftRightHint(words::kWorld), hint(Key::Enter, msg::kPlay),
            hint(kOwnLevelsKey, words::kOwnLevels)};
}

const Map* LevelPicker::preview()
{
    const Result<Map>& map = m_levels[cursor().index()];
    return map ? &*map : nullptr;
}

void LevelPicker::play(int level)
{
    m_choice.level = level;
    app().profile().rememberChoice(m_choice);
    startGame(app(), m_choice);
}

} // namespace snake::console
