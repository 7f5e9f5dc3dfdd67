#include "ui/qt/editor/analysis/solution_tracker.h"

#include "core/analysis/assessment.h"
#include "core/analysis/solution.h"
#include "core/session/level.h"
#include "ui/qt/editor/editor_document.h"

namespace snake::qt {

SolutionTracker::SolutionTracker(EditorDocument& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &EditorDocument::changed, this, &SolutionTracker::check);
    connect(&document, &EditorDocument::replaced, this, [this] {
        m_dropped.clear();
        m_checked = {};
        setProof(std::nullopt);
        check();
    });
}

Text SolutionTracker::offer(const Recording& game)
{
    const Map proved = m_document.mapAsPlayed();
    const bool hadSeed = proved.info.seed.has_value();
    Map played = game.setup.map;
    played.info.seed = hadSeed ? std::optional(game.setup.seed) : std::nullopt;
    const Tick moves = game.outcome.ticks;
    if (game.outcome.status != Status::Won || !proved.info.goal) {
        return {};
    }
    if (levelKeyOf(played) != levelKeyOf(proved)) {
        return message("Only a pass from the level's own start proves it.");
    }
    if (m_proof && m_proof->outcome.ticks <= moves) {
        return {};
    }
    if (moves > longestSolutionOf(proved)) {
        return message("The solution is too long to store with this level.");
    }
    m_document.edit(&editor::MapEditor::setInfo, withProof(proved.info, game),
                    editor::MergeId::None);
    setProof(game);
    if (hadSeed) {
        return plural("A solution of %1 move is now stored with the level.",
                      "A solution of %1 moves is now stored with the level.")(moves);
    }
    return plural("A solution of %1 move is now stored with the level, and so is its seed.",
                  "A solution of %1 moves is now stored with the level, and so is its seed.")(
        moves);
}

void SolutionTracker::check()
{
    if (m_checked == m_document.map()) {
        return;
    }
    m_checked = m_document.map();
    if (m_checked.info.solution.empty()) {
        setProof(std::nullopt);
    } else {
        m_dropped.clear();
    }
    const std::string script = m_dropped.empty() ? m_checked.info.solution : m_dropped;
    if (script.empty()) {
        m_check.drop();
        return;
    }
    Map level = m_document.mapAsPlayed();
    level.info.solution = script;
    const auto play = [level,
                       isPlayable = m_document.report().isPlayable()](const std::stop_token& stop) {
        Result<Recording> pass = isPlayable ? proofOf(level, stop) : failure({});
        return pass ? std::optional(std::move(*pass)) : std::nullopt;
    };
    m_check.start(
        play, [this, script](std::optional<Recording> pass) { settle(script, std::move(pass)); });
}

void SolutionTracker::settle(const std::string& script, std::optional<Recording> pass)
{
    const bool wasStored = !m_checked.info.solution.empty();
    const bool passes = pass.has_value();
    m_checked.info.solution = passes ? script : "";
    m_dropped = passes ? "" : script;
    if (passes != wasStored) {
        m_document.edit(&editor::MapEditor::amendSolution, m_checked.info.solution);
    }
    setProof(std::move(pass));
    if (wasStored && !passes) {
        emit dropped();
    }
}

void SolutionTracker::setProof(std::optional<Recording> proof)
{
    if (proof || m_proof) {
        m_proof = std::move(proof);
        emit proofChanged();
    }
}

} // namespace snake::qt
