#include "core/library/pack_review.h"

#include "core/analysis/assessment_words.h"
#include "core/analysis/solution.h"
#include "core/text/messages/common.h"

namespace snake {

void PackReview::start(const LevelList& pack, int graded)
{
    for (int step = 0; step < pack.size() && !isRunning(); ++step) {
        const auto row = static_cast<std::size_t>((graded + step) % pack.size());
        if (Job job = jobFor(pack.entries()[row], step == 0 && graded < pack.size()); job.valid()) {
            m_outcome = job.get_future();
            m_worker = std::jthread(std::move(job));
        }
    }
}

bool PackReview::collect(Milliseconds timeout)
{
    if (!isRunning() || m_outcome.wait_for(timeout) != std::future_status::ready) {
        return false;
    }
    m_outcome.get()(*this);
    return true;
}

void PackReview::stop()
{
    m_worker = {};
    m_outcome = {};
}

PackReview::Job PackReview::jobFor(const MapSummary& level, bool isGraded) const
{
    if (!level.map || !level.isLevel()) {
        return {};
    }
    const std::optional<bool> proved = isProved(level.key, level.map->info);
    if (!proved) {
        return Job([key = level.key, map = level.map](const std::stop_token& stop) -> Finding {
            return [=, passes = proofOf(*map, stop).has_value()](PackReview& review) {
                review.m_proved[{key, map->info.solution}] = passes;
            };
        });
    }
    const bool isSearched = searchOf(level.key) != nullptr;
    if (*proved ? isSearched || (level.info.stars && !isGraded) : !needsSearch(level.key)) {
        return {};
    }
    return Job(
        [key = level.key, map = level.map, isSearched](const std::stop_token& stop) -> Finding {
            constexpr int kSecondTry = 6;
            const Milliseconds time = usualTimeFor(*map) * (isSearched ? kSecondTry : 1);
            return [=, found = assess(*map, Budget::of(time, stop))](PackReview& review) {
                review.m_searches.insert_or_assign(key, Search{found, isSearched});
            };
        });
}

LevelStatus PackReview::statusOf(const MapSummary& level) const
{
    using Kind = LevelStatus::Kind;
    if (!level.isLevel()) {
        return {Kind::NoGoal, message("No goal")};
    }
    const std::optional<bool> proved = isProved(level.key, level.map->info);
    if (!proved || (!*proved && needsSearch(level.key))) {
        return {Kind::Checking, proved ? message("Proving…") : message("Checking…")};
    }
    const Search* search = searchOf(level.key);
    if (*proved) {
        LevelStatus status{Kind::Proved, message("a level", "Proved")};
        if (search != nullptr && search->assessment && search->assessment->difficulty
            && search->assessment->difficulty->tries > 0) {
            status.details = summaryOf(*search->assessment->difficulty);
        }
        return status;
    }
    const Result<Assessment>& found = search->assessment;
    if (!found || found->winnable == Winnable::No) {
        return {Kind::Impossible, message("Cannot be passed"),
                found ? found->verdict : found.error()};
    }
    return {Kind::Unproved, message("a level", "Not proved"),
            message("Pass it in the editor, with F5, to prove it.")};
}

std::optional<MapInfo> PackReview::completed(LevelKey key, const MapInfo& level) const
{
    const Search* search = searchOf(key);
    if (search == nullptr || !search->assessment || !search->assessment->solution) {
        return std::nullopt;
    }
    MapInfo info =
        isProved(key, level) == false ? withProof(level, *search->assessment->solution) : level;
    info.stars = info.stars ? info.stars : search->assessment->stars;
    return info != level ? std::optional(info) : std::nullopt;
}

std::optional<bool> PackReview::isProved(LevelKey key, const MapInfo& level) const
{
    if (level.solution.empty()) {
        return false;
    }
    const auto found = m_proved.find({key, level.solution});
    return found == m_proved.end() ? std::nullopt : std::optional(found->second);
}

const PackReview::Search* PackReview::searchOf(LevelKey key) const
{
    const auto found = m_searches.find(key);
    return found == m_searches.end() ? nullptr : &found->second;
}

/// A search that ran out of time is made once more, for longer.
bool PackReview::needsSearch(LevelKey key) const
{
    const Search* search = searchOf(key);
    return search == nullptr
           || (!search->isThorough && search->assessment && search->assessment->needsMoreTime);
}

} // namespace snake
