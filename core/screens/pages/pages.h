#pragma once

#include "core/profile/progress.h"
#include "core/profile/settings/settings.h"
#include "core/screens/descriptions.h"
#include "core/session/game_choice.h"

/// What each page says at this moment. Only the Navigator calls these.
namespace snake::screens {

class Navigator;

// A key means the same on every page that has it.
inline constexpr Key kRaceKey = keyFor('G');
inline constexpr Key kImportKey = keyFor('I');
inline constexpr Key kExportKey = keyFor('E');
inline constexpr Key kShareKey = keyFor('X');
inline constexpr Key kSolutionKey = keyFor('O');

[[nodiscard]] Menu homeMenu(Navigator& navigator);
[[nodiscard]] Menu continueMenu(Navigator& navigator);

/// A game of Play, Sprint or Versus: by pictures, and then by exact numbers.
[[nodiscard]] FormSheet newGameSheet(Navigator& navigator, Way way);
[[nodiscard]] FormSheet detailsSheet(Navigator& navigator, Way way);
[[nodiscard]] FormSheet dailySheet(Navigator& navigator);
[[nodiscard]] FormSheet dailySheetOn(Navigator& navigator, std::chrono::sys_days day);

[[nodiscard]] Scoreboard scoreboard(Navigator& navigator);
[[nodiscard]] Report statisticsReport(Navigator& navigator);

[[nodiscard]] Guide welcome(Navigator& navigator);
[[nodiscard]] Guide howToPlay(Navigator& navigator);

// What several pages share.
[[nodiscard]] Text nameOfWay(Way way);
[[nodiscard]] Button pasteButton(Navigator& navigator);
/// Empty until every level has been read.
[[nodiscard]] Text starTallyOf(const LevelList& pack, const LevelRecords& records);
/// Its goal and what is special about its rules, on one line.
[[nodiscard]] Text rulesLineOf(const Map& map);
/// `words`, and after them "by" and the author, if there is one.
[[nodiscard]] Text withAuthor(const Text& words, const std::string& author);

} // namespace snake::screens
