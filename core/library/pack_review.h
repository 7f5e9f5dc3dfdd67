#pragma once

#include "core/analysis/assessment.h"
#include "core/library/map_catalogue.h"

#include <future>
#include <thread>

namespace snake {

/// What a maker is told of one level.
struct LevelStatus {
    enum class Kind : std::uint8_t { NoGoal, Checking, Proved, Unproved, Impossible };

    Kind kind = Kind::Checking;
    Text caption; ///< A few words.
    Text details{};
};

/// Checks the solutions of a pack's levels, and looks for those that are missing, one level at a
/// time on a thread of its own. What it has found stays with a level's cells and rules, wherever
/// that moves.
class PackReview {
public:
    /// Starts on the next level, unless it is at work or all is known. The level in `graded` comes
    /// first, and is the only one that is tried just to find out how hard it is.
    void start(const LevelList& pack, int graded);
    [[nodiscard]] bool isRunning() const { return m_outcome.valid(); }
    /// Returns whether the work has ended within `timeout`, and if so takes in what it found.
    bool collect(Milliseconds timeout);
    void stop();

    [[nodiscard]] LevelStatus statusOf(const MapSummary& level) const;

    /// The level with the solution and the stars that it lacks, if there are any to give it.
    [[nodiscard]] std::optional<MapInfo> completed(LevelKey key, const MapInfo& level) const;

private:
    struct Search {
        Result<Assessment> assessment;
        bool isThorough = false;
    };
    using Finding = std::function<void(PackReview&)>;
    using Job = std::packaged_task<Finding(std::stop_token)>;

    [[nodiscard]] Job jobFor(const MapSummary& level, bool isGraded) const;
    [[nodiscard]] std::optional<bool> isProved(LevelKey key, const MapInfo& level) const;
    [[nodiscard]] const Search* searchOf(LevelKey key) const;
    [[nodiscard]] bool needsSearch(LevelKey key) const;

    std::map<std::pair<LevelKey, std::string>, bool> m_proved; ///< By solution.
    std::map<LevelKey, Search> m_searches;
    std::future<Finding> m_outcome;
    std::jthread m_worker;
};

} // namespace snake
