// A small front end, written against the first release's headers: `release_program DATA_FOLDER`.
// It must go on compiling and printing the same, so never change it to suit a change in core/.

#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/formats/recording_reader.h"
#include "core/formats/recording_writer.h"
#include "core/model/recorder.h"
#include "core/model/replayer.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/play/active_game.h"
#include "core/play/prepare_game.h"
#include "core/play/profile.h"
#include "core/session/play_session.h"
#include "core/session/replay_session.h"
#include "core/text/dates.h"
#include "core/text/names.h"

#include <iostream>

using namespace snake;

namespace {

constexpr std::string_view kMap = "snakemap 1\n"
                                  "name: Yard\n"
                                  "name-zh: 院子\n"
                                  "\n"
                                  "############\n"
                                  "#....>.*.*.#\n"
                                  "#..........#\n"
                                  "#........*.#\n"
                                  "#..........#\n"
                                  "############\n";

constexpr std::chrono::sys_days kDay{std::chrono::year(2026) / 12 / 25};

void say(const auto&... words)
{
    ((std::cout << words << '|'), ...);
    std::cout << '\n';
}

Map readAMap()
{
    const MapReading reading = readMap(kMap);
    Map map = reading.result("yard").value();
    say("map", map.info.name, map.info.chineseName, nameOf(map.info).in(Language::Chinese),
        map.size().width, map.size().height, startsOf(map.tiles).size(), reading.warnings.size(),
        writeMap(map) == kMap);
    say("no map", readMap("").errors.size(), readMap("").map.has_value());
    return map;
}

Recording play(const GameSetup& setup)
{
    PlaySession session(setup);
    session.press(KeyPress{Key::Right});
    while (session.phase() == Phase::Running) {
        if (session.game().ticks() == 4) {
            session.press(KeyPress{keyFor('s'), KeyPress::Kind::Fresh});
        }
        session.step();
    }
    const Game& game = session.game();
    say("played", game.ticks(), game.tally().score, game.snake().length(), game.snake().head().x,
        game.snake().head().y, std::ranges::distance(game.position().food()),
        game.position().bonus().has_value(), game.status() == Status::Dead,
        session.press({Key::Escape}) == Request::Leave);
    Recording recording = session.recording();
    recording.player = "Player";
    recording.date = kDay;
    return recording;
}

void recordAndReplay(const Recording& played)
{
    const std::string text = writeRecording(played);
    const Recording read = readRecording(text).value();
    say("recorded", text.size(), read == played, read.presses.size(),
        read.outcome.cause == Cause::Wall, std::to_underlying(read.outcome.stateHash));

    Replayer replayer(read);
    replayer.seek(2);
    ReplaySession watching(read);
    watching.seek(watching.lastTick());
    Recorder recorder(read);
    recorder.rewindTo(4);
    recorder.press(Input::Up);
    recorder.tick();
    say("replayed", replayer.game().tally().score, watching.game().tally().score,
        outcomeOf(replayed(read)) == read.outcome, recorder.recording().outcome.ticks,
        recorder.game().isOver());
}

void prepare(const MapLibrary& maps)
{
    for (const GameChoice& choice :
         {GameChoice{.mode = Mode::Dash, .map = "garden", .foods = 2, .seed = Seed{7}},
          GameChoice{.mode = Mode::Campaign, .level = 1},
          GameChoice{.mode = Mode::Daily, .date = kDay}}) {
        const GameSetup setup = prepareGame(choice, maps).value().setup;
        say("prepared", presetOf(setup.mode).id, setup.rules.foods, std::to_underlying(setup.seed),
            tableOf(setup).name);
    }
    say("refused", prepareGame({.map = "nowhere"}, maps).error().blame == Refusal::Blame::File);
}

void look(Profile& profile)
{
    say("settings", profile.settings().playerName, profile.settings().muted);
    for (const TableInfo& table : profile.scores().tables()) {
        const StoredGame top = profile.scores().rows(table.id, kTopRanks).at(0);
        say("table", table.title.in(Language::English), table.mapName.in(Language::Chinese),
            table.games, top.player, top.outcome.score, isoTime(top.date));
    }
    for (const KeptGame& kept : profile.keptGames()) {
        const auto game = ActiveGame::resume(profile, kept).value();
        say("kept", kept.outcome.score, kept.inUse, game->session().game().ticks(),
            game->session().ghost() != nullptr);
    }
    say("progress", profile.progress().campaign().stars(1), profile.progress().dailyStreak(kDay),
        profile.statistics().games, profile.takeNotices().size());
}

} // namespace

int main(int argc, char** argv)
{
    Profile profile(pathFromUtf8(programArguments(argc, argv).at(0)));
    const Recording played = play(setupOn(readAMap(), {.seed = Seed{7}}).value());
    recordAndReplay(played);
    prepare(profile.maps());
    const Placing placing = profile.scores().enter(played).value();
    say("entered", placing.rank, placing.isNew, utf8Of(placing.file.filename()),
        profile.scores().enter(played)->isNew);
    look(profile);
}
