#include "ui/qt/editor/analysis/live_analysis.h"

#include "core/analysis/solution.h"
#include "core/editor/verdict.h"
#include "ui/qt/editor/editor_document.h"

namespace snake::qt {
namespace {

using namespace std::chrono_literals;

/// Lets the last search wind down, so that starting the next does not hold up the window.
constexpr Milliseconds kDelay = 50ms;
constexpr Milliseconds kPuzzleSearch = 10s;
constexpr Milliseconds kLongSearch = 1min;
constexpr Milliseconds kLongestWait = 2s;

} // namespace

LiveAnalysis::LiveAnalysis(EditorDocument& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(kDelay);
    connect(&m_delay, &QTimer::timeout, this, &LiveAnalysis::search);
    connect(&document, &EditorDocument::checked, this, &LiveAnalysis::follow);
    connect(&document, &EditorDocument::replaced, this, [this] { m_dropped.clear(); });
    follow();
}

Map LiveAnalysis::provedMap() const
{
    Map map = m_document.map();
    if (m_found) {
        map.info.solution = map.info.solution.empty() ? m_dropped : map.info.solution;
        map.info = editor::provedInfo(map, *m_found);
    }
    return map;
}

void LiveAnalysis::searchLonger()
{
    searchSoon(kLongSearch);
}

void LiveAnalysis::awaitAnswer()
{
    if (m_isSearching && editor::canHoldSolution(m_document.map())) {
        if (m_delay.isActive()) {
            search();
        }
        m_job.waitFor(kLongestWait);
    }
}

void LiveAnalysis::prepareToSave()
{
    awaitAnswer();
    if (m_found) {
        store(provedMap().info);
    } else if (m_document.report().isPlayable() && !isProved(m_document.mapAsPlayed())) {
        store(editor::provedInfo(m_document.map(), {}));
    }
    m_wasSavedTooSoon = m_isSearching && isPuzzle(m_document.map());
}

Text LiveAnalysis::offer(const Recording& game)
{
    Map level = m_document.mapAsPlayed();
    level.info = provedMap().info;
    const bool needsSeed = !editor::canHoldSolution(level);
    Map played = game.setup.map;
    played.info.seed = level.info.seed ? std::optional(game.setup.seed) : std::nullopt;
    const Tick moves = game.outcome.ticks;
    if (game.outcome.status != Status::Won || !isLevel(level)) {
        return {};
    }
    if (levelKeyOf(played) != levelKeyOf(level)) {
        return message("Only a pass from the level's own start proves it.");
    }
    if (const Result<Recording> known = proofOf(level); known && known->outcome.ticks <= moves) {
        return {};
    }
    if (moves > longestSolutionOf(level)) {
        return message("The solution is too long to store with this level.");
    }
    m_document.edit(&editor::MapEditor::setInfo, withProof(level.info, game),
                    editor::MergeId::None);
    if (needsSeed) {
        return plural("A solution of %1 move is now stored with the level, and so is its seed.",
                      "A solution of %1 moves is now stored with the level, and so is its seed.")(
            moves);
    }
    return plural("A solution of %1 move is now stored with the level.",
                  "A solution of %1 moves is now stored with the level.")(moves);
}

void LiveAnalysis::follow()
{
    const Map& map = m_document.map();
    Subject subject{levelKeyOf(map), map.info.solution, m_document.report().isPlayable()};
    if (subject != m_subject) {
        m_subject = std::move(subject);
        m_wasSavedTooSoon = false;
        searchSoon(m_timeLimit.value_or(isPuzzle(map) ? kPuzzleSearch : usualTimeFor(map)));
    }
}

void LiveAnalysis::searchSoon(Milliseconds time)
{
    m_job.stop();
    m_found.reset();
    m_time = time;
    m_isSearching = m_subject->isPlayable;
    m_delay.start();
    emit changed();
}

void LiveAnalysis::search()
{
    m_delay.stop();
    if (!m_isSearching) {
        m_job.drop();
        return;
    }
    Map map = m_document.mapAsPlayed();
    if (map.info.solution.empty()) {
        map.info.solution = m_dropped;
    }
    m_job.start([map, time = m_time](
                    const std::stop_token& stop) { return assess(map, Budget::of(time, stop)); },
                [this](Result<Assessment> found) { finish(std::move(found)); });
}

void LiveAnalysis::finish(Result<Assessment> found)
{
    if (m_delay.isActive()) {
        return; // It is of the map before the last edit.
    }
    m_isSearching = false;
    if (found) {
        m_found = std::move(*found);
        // Merely opening a map must not leave work to be saved.
        if (m_document.editor().isModified() || m_wasSavedTooSoon) {
            store(provedMap().info);
        }
    }
    emit changed();
}

void LiveAnalysis::store(const MapInfo& proved)
{
    const std::string before = std::exchange(m_subject->solution, proved.solution);
    if (!proved.solution.empty()) {
        m_dropped.clear();
    } else if (!before.empty()) {
        m_dropped = before;
    }
    m_document.edit(&editor::MapEditor::amendProof, proved.solution, proved.stars);
}

} // namespace snake::qt
