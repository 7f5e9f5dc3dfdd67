#include "ui/cli/json_output.h"

#include "core/formats/ids.h"
#include "core/formats/recording/move_script.h"
#include "core/model/pieces.h"
#include "core/platform/files.h"
#include "core/session/sprint.h"
#include "core/text/dates.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace snake::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto kHeadingIds = idsOf<Heading>({{Heading::Up, "up"},
                                             {Heading::Right, "right"},
                                             {Heading::Down, "down"},
                                             {Heading::Left, "left"}});

std::string lineOf(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <typename T>
Json orNull(const std::optional<T>& value)
{
    return value ? Json(*value) : Json(nullptr);
}

template <typename Range, typename Convert>
Json listOf(const Range& items, Convert convert)
{
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

Json cellJson(Cell cell)
{
    return Json::array({cell.x, cell.y});
}

Json snakeJson(const Game& game, const Snake& snake)
{
    Json json{{"body", listOf(snake.body(), cellJson)},
              {"heading", kHeadingIds.write(snake.heading())},
              {"score", game.tally(snake.id()).score},
              {"interval_ms", game.interval().count()},
              {"food_points", game.foodPoints()},
              {"alive", snake.alive()},
              {"cause", orNull(snake.death().transform(
                            [](Death death) { return kCauseIds.write(death.cause); }))}};
    if (game.rules().roundsToWin) {
        json["rounds_won"] = game.tally(snake.id()).roundsWon;
    }
    return json;
}

/// The key that lists what a twist puts on the board. It is there even while the list is empty.
constexpr auto kTwistKeys =
    std::to_array<std::pair<Twist, const char*>>({{Twist::Walls, "added_walls"},
                                                  {Twist::Warp, "pairs"},
                                                  {Twist::Poison, "poison"},
                                                  {Twist::Keys, "keys"}});

void addTwists(Json& json, Twists twists)
{
    if (!twists.empty()) {
        json["twists"] = listOf(twists.list(), [](Twist twist) { return kTwistIds[twist]; });
    }
    for (const auto& [twist, key] : kTwistKeys) {
        if (twists.has(twist)) {
            json[key] = Json::array();
        }
    }
}

/// One key opens both foods of a pair.
void addKey(Json& keys, Cell key, const Item& food)
{
    for (const std::optional<Cell> cell : {std::optional(food.cell), food.partner}) {
        if (cell) {
            keys.push_back({{"key", cellJson(key)}, {"food", cellJson(*cell)}});
        }
    }
}

/// Lists cells in reading order: all that can be eaten as `food`, what goes together as `pairs` and
/// `keys`, and any other item but the bonus under its id.
void addItems(Json& json, const Position& position)
{
    std::vector<Item> items(position.items().begin(), position.items().end());
    std::ranges::sort(items, {}, &Item::cell);
    for (const Item& item : items) {
        const ItemType& type = kItemTypes[item.kind];
        if (type.role == ItemRole::Food) {
            json["food"].push_back(cellJson(item.cell));
            if (item.partner && item.cell < *item.partner) {
                json["pairs"].push_back(listOf(std::array{item.cell, *item.partner}, cellJson));
            }
        } else if (item.kind == Item::Kind::Key && item.partner) {
            addKey(json["keys"], item.cell, *position.itemAt(*item.partner));
        } else if (type.role != ItemRole::Bonus) {
            json[std::string(type.id)].push_back(cellJson(item.cell));
        }
    }
    for (const Cell wall : position.addedWalls()) {
        json["added_walls"].push_back(cellJson(wall));
    }
}

void addPieces(Json& json, const Position& position)
{
    if (position.isPuzzle()) {
        std::vector<Cell> doors = cellsWith(position, TileKind::Door);
        std::erase_if(doors, [&](Cell door) { return !isActive(position, door); });
        json["boxes"] = listOf(cellsWith(position, TileKind::Box), cellJson);
        json["door_keys"] = listOf(cellsWith(position, TileKind::Key), cellJson);
        json["open_doors"] = listOf(doors, cellJson);
    }
    if (!position.exits().empty()) {
        json["exit_open"] = position.isExitOpen();
    }
}

/// The keys that only some rules have.
void addModeKeys(Json& json, const Game& game)
{
    if (const auto left = game.timeLeft()) {
        json["time_left_ms"] = left->count();
    }
    const auto splits = splitTimesOf(game);
    if (game.rules().goal || splits) {
        json["goal"] = goalOf(game);
        json["eaten"] = game.tally().eaten;
    }
    if (splits) {
        json["splits_ms"] = listOf(*splits, [](Milliseconds time) { return time.count(); });
    }
    if (const auto& arcade = game.arcade()) {
        json["multiplier"] = arcade->multiplier();
        json["bonus"] = orNull(game.position().bonus().transform([](const Item& bonus) {
            return Json{{"kind", kItemTypes[bonus.kind].id},
                        {"cell", cellJson(bonus.cell)},
                        {"ticks_left", bonus.ticksLeft}};
        }));
    }
    if (game.rules().roundsToWin) {
        json["round"] = game.round();
        json["round_over"] = game.isRoundOver();
        json["winner"] = orNull(
            game.roundWinner().transform([](SnakeId id) { return int{std::to_underlying(id)}; }));
    }
}

Json checkJson(const MapCheck& check, Language language)
{
    const auto noteJson = [language](const MapNote& note) {
        return Json{{"line", orNull(note.line)},
                    {"column", orNull(note.column)},
                    {"message", note.message.in(language)}};
    };
    Json json{{"file", check.file}, {"ok", check.reading.map.has_value()}};
    if (check.level) {
        json["level"] = *check.level;
    }
    if (const auto& map = check.reading.map) {
        json["name"] = map->info.name;
        json["width"] = map->size().width;
        json["height"] = map->size().height;
        json["starts"] = check.report.starts;
        json["portals"] = check.report.portalPairs;
        json["unreachable"] = check.report.unreachable.size();
        if (isLevel(*map)) {
            json["proved"] = !map->info.solution.empty(); // One that does not pass was dropped.
        }
    }
    json["warnings"] = listOf(check.reading.warnings, noteJson);
    json["errors"] = listOf(check.reading.errors, noteJson);
    return json;
}

Json scoreJson(const ScoreRow& row)
{
    return {{"mode", presetOf(row.game.mode).id},
            {"map", row.table.mapName.in(Language::English)},
            {"table", row.table.id.name},
            {"rank", row.rank},
            {"name", row.game.player},
            {"score", row.game.outcome.score},
            {"length", row.game.outcome.length},
            {"elapsed_ms", row.game.outcome.elapsed.count()},
            {"date", isoTime(row.game.date)},
            {"file", utf8Of(row.game.file)},
            {"status", kStatusIds.write(row.game.outcome.status)},
            {"ticks", row.game.outcome.ticks}};
}

/// A spreadsheet takes a field that starts with one of `=+-@` for a formula, quoted or not.
std::string csvField(const Json& value)
{
    if (!value.is_string()) {
        return value.dump();
    }
    std::string text = safeLine(value.get<std::string>());
    if (trimmed(text).find_first_of("=+-@") == 0) {
        text.insert(0, "'");
    }
    if (text.find_first_of("\",;") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char character : text) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

/// JSON text is UTF-8, and on Linux a file's name need not be. Such a name is given as bytes too.
Json withExactNames(Json rows, const std::string& key)
{
    for (Json& row : rows) {
        if (const auto name = row[key].get<std::string>(); !isUtf8(name)) {
            row[key + "_bytes"] = std::vector<std::uint8_t>(name.begin(), name.end());
        }
    }
    return rows;
}

template <typename Pick>
std::string csvLine(const Json& row, Pick pick)
{
    std::string line;
    for (const auto& item : row.items()) {
        line += csvField(pick(item)) + ',';
    }
    line.back() = '\n';
    return line;
}

} // namespace

std::string jsonOf(const Game& game)
{
    Json json{{"tick", game.ticks()},
              {"status", kStatusIds.write(game.status())},
              {"elapsed_ms", game.elapsed().count()},
              {"food", Json::array()},
              {"snakes", listOf(game.position().snakes(),
                                [&](const Snake& snake) { return snakeJson(game, snake); })}};
    addTwists(json, game.rules().twists);
    addItems(json, game.position());
    addPieces(json, game.position());
    addModeKeys(json, game);
    return lineOf(json);
}

std::string jsonOf(std::span<const MapCheck> checks, Language language)
{
    return lineOf(withExactNames(
        listOf(checks, [language](const MapCheck& check) { return checkJson(check, language); }),
        "file"));
}

std::string jsonOf(std::span<const MapSummary> maps)
{
    const auto entryJson = [](const MapSummary& entry) {
        return Json{{"id", entry.id},
                    {"name", entry.info.name},
                    {"width", entry.size.width},
                    {"height", entry.size.height},
                    {"builtin", entry.isBuiltIn()}};
    };
    return lineOf(withExactNames(listOf(maps, entryJson), "id"));
}

std::string jsonOf(std::span<const PackRow> packs)
{
    const auto packJson = [](const PackRow& pack) {
        return Json{{"id", pack.id},
                    {"name", pack.name},
                    {"levels", pack.levels},
                    {"stars", pack.stars},
                    {"builtin", pack.isBuiltIn}};
    };
    return lineOf(withExactNames(listOf(packs, packJson), "id"));
}

std::string jsonOf(std::span<const ScoreRow> rows)
{
    return lineOf(withExactNames(listOf(rows, scoreJson), "file"));
}

std::string jsonOf(const TrialReport& report)
{
    Json json{{"games", report.games},
              {"won", report.won},
              {"lost", report.lost},
              {"stalled", report.stalled},
              {"mean_moves", orNull(report.meanMoves())},
              {"mean_fill", report.meanFill()}};
    if (report.timeUp > 0) {
        json["timeup"] = report.timeUp;
    }
    return lineOf(json);
}

std::string jsonOf(const Assessment& proof, Language language)
{
    constexpr auto kAnswers = idsOf<Winnable>(
        {{Winnable::Yes, "yes"}, {Winnable::No, "no"}, {Winnable::Unknown, "unknown"}});
    Json json{{"winnable", kAnswers.write(proof.winnable)}};
    if (proof.winnable != Winnable::Yes) {
        json["reason"] = proof.verdict.in(language);
    }
    if (!proof.cycle.empty()) {
        json["cycle"] = listOf(proof.cycle, cellJson);
    }
    if (!proof.faults.empty()) {
        json["faults"] = listOf(proof.faults, cellJson);
    }
    if (proof.solution) {
        json["solution"] = scriptOf(*proof.solution);
        json["moves"] = proof.solution->outcome.ticks;
        json["star_moves"] = {proof.stars->threeStars, proof.stars->twoStars};
    }
    if (proof.solution && proof.solution->setup.rules.isPuzzle()) {
        json["shortest"] = proof.isShortest;
        json["unused"] = listOf(proof.unused, cellJson);
    }
    if (proof.difficulty) {
        json["tries"] = proof.difficulty->tries;
        json["passes"] = proof.difficulty->passes.size();
    }
    return lineOf(json);
}

std::string csvOf(std::span<const ScoreRow> rows)
{
    std::string csv = csvLine(scoreJson({}), [](const auto& item) { return Json(item.key()); });
    for (const ScoreRow& row : rows) {
        csv += csvLine(scoreJson(row), [](const auto& item) { return item.value(); });
    }
    return csv;
}

} // namespace snake::cli
