#pragma once

#include "core/analysis/assessment.h"
#include "core/formats/pack/pack.h"
#include "core/session/level.h"

#include <functional>
#include <map>
#include <stop_token>

namespace snake {

/// What the pack editor says of one level.
struct LevelStatus {
    enum class Kind : std::uint8_t { NoGoal, Checking, Proved, Unproved, Impossible };

    Kind kind = Kind::Checking;
    Text caption; ///< A few words: whether it is proved, and how hard it is.
    Text details{};
};

/// Finds out, one job at a time, which of a pack's levels are proved and how hard each is. It has
/// no thread of its own. What it has found stays with a level's cells and rules, wherever that
/// moves.
class PackReview {
    /// A level with one solution.
    using Claim = std::pair<LevelKey, std::string>;

public:
    /// The outcome of a Job, for note().
    struct Finding {
        Claim claim;
        std::optional<bool> isProved{};
        std::optional<Result<Assessment>> assessment{};
        bool isThorough = false;
    };

    /// Owns all that it reads, so any thread may run it. If it is stopped, drop its finding.
    using Job = std::function<Finding(const std::stop_token&)>;

    /// Call it after each change to the pack, which the calls below must be given too.
    void follow(const Pack& pack);

    /// Stored solutions come first, being quick to check. Within each kind of job the level at
    /// `firstRow` does. Nothing once all is known.
    [[nodiscard]] std::optional<Job> nextJob(const Pack& pack, int firstRow) const;
    void note(Finding finding);

    [[nodiscard]] LevelStatus statusOf(int row) const;

    /// Such as "3 levels · 2 proved".
    [[nodiscard]] Text summary() const;
    [[nodiscard]] int unproved() const;

    /// Asks for a solution to each level that lacks one, by a longer search if need be.
    void startProving();
    void stopProving() { m_isProving = false; }
    [[nodiscard]] bool isProving() const { return m_isProving; }

    /// Whether those searches are over. Then call addProofs() and stopProving().
    [[nodiscard]] bool hasFinishedProving() const;

    /// Gives the unproved levels the solutions that have been found.
    void addProofs(Pack& pack) const;

private:
    struct Search {
        Result<Assessment> assessment;
        bool isThorough = false;
    };

    [[nodiscard]] std::optional<bool> isProved(const Claim& claim) const;
    [[nodiscard]] const Search* searchOf(const Claim& claim) const;
    [[nodiscard]] bool awaitsProof(const Claim& claim) const;

    std::vector<std::optional<Claim>> m_claims; ///< By row; nothing for a map with no goal.
    std::map<Claim, bool> m_proved;
    std::map<LevelKey, Search> m_searches;
    bool m_isProving = false;
};

} // namespace snake
