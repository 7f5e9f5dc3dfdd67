#include "core/flow/navigator.h"
#include "core/flow/pages.h"
#include "core/storage/campaign.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

namespace snake::flow {
namespace {

/// The player's usual starting gear carries over, if their usual game is a level.
std::function<void()> playing(Navigator& navigator, std::string map, int level = 1)
{
    GameChoice choice = inMode(navigator.profile().settings().choice, Mode::Campaign);
    choice.map = std::move(map);
    choice.level = level;
    return [&navigator, choice] { navigator.choose(choice); };
}

Row levelRow(Navigator& navigator, int number, const CampaignProgress& progress)
{
    Map level = campaignLevel(number).value();
    const Text goal = msg::kPair(nameOf(level.info), msg::kEatToPass(level.info.goal.value_or(0)));
    return {.label = msg::kLevelNumber(number),
            .choose = playing(navigator, {}, number),
            .help = level.info.stars
                        ? msg::kPair(goal, msg::kThreeStarsWithin(level.info.stars->threeStars))
                        : goal,
            .stars = progress.stars(number),
            .picture = [level] { return level; },
            .level = number,
            .isDefault = number == progress.nextLevel()};
}

Section ownLevels(Navigator& navigator)
{
    Section own{.style = Section::Style::Levels,
                .heading = message("Your levels"),
                .note = message("Give a map a goal in the editor, and it appears here.")};
    for (const MapSummary& map : navigator.maps().entries()) {
        if (map.isLevel) {
            own.rows.push_back({.label = map.name,
                                .choose = playing(navigator, map.id),
                                .help = map.name,
                                .picture = [&navigator, id = map.id] {
                                    return navigator.profile().maps().read(id).map;
                                }});
        }
    }
    return own;
}

} // namespace

Menu levelsMenu(Navigator& navigator)
{
    const CampaignProgress progress = navigator.profile().progress().campaign();
    Menu menu{.title = nameOf(Mode::Campaign),
              .tally = msg::kStarCount(progress.totalStars(), 3 * kCampaignLevels.max),
              .intro = navigator.profile()
                           .progress()
                           .error()
                           .or_else([&] { return navigator.maps().error(); })
                           .value_or(Text()),
              .generation = progress.nextLevel()};
    for (const World& world : campaignWorlds()) {
        Section& section = menu.sections.emplace_back(
            Section{.style = Section::Style::Levels, .heading = world.name, .note = world.idea});
        for (int number = world.levels.min; number <= world.levels.max; ++number) {
            section.rows.push_back(levelRow(navigator, number, progress));
        }
    }
    menu.sections.push_back(ownLevels(navigator));
    return menu;
}

} // namespace snake::flow
