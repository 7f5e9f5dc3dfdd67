// Opening a pack of 500 levels, each with its solution, beside opening the campaign.

#include "tests/bench/figures.h"
#include "tests/core/screens/scripted_front_end.h"

#include <iostream>

using namespace snake;
using namespace snake::bench;

int main()
{
    constexpr int kRuns = 20;
    test::ScriptedFrontEnd ui;
    const Pack campaign = ui.profile.packs().find(kCampaignPackId).value();
    Pack longest{{.name = "Long"}};
    while (std::ssize(longest.maps) < kMaxPackMaps) {
        longest.maps.push_back(campaign.maps[longest.maps.size() % campaign.maps.size()]);
    }
    const auto report = [](std::string_view job, const auto& work) {
        const double total = processorMilliseconds([&] {
            for (int run = 0; run < kRuns; ++run) {
                work();
            }
        });
        std::cout << job << ": " << decimal(total / kRuns, 1) << " ms of CPU\n";
    };
    ui.navigator.start();
    for (const std::string& id :
         {std::string(kCampaignPackId), ui.profile.packs().add(longest).value()}) {
        report(id + ", show its levels", [&] { ui.navigator.showPack(id); });
        report(id + ", start a level",
               [&] { ui.navigator.play({.mode = Mode::Campaign, .level = 20, .pack = id}); });
        report(id + ", read every level", [&] { std::ignore = ui.profile.packs().find(id); });
    }
    return ui.warnings.empty() ? 0 : 1;
}
