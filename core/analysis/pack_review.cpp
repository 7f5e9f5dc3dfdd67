#include "core/analysis/pack_review.h"

#include "core/analysis/assessment_words.h"
#include "core/analysis/solution.h"
#include "core/text/messages/common.h"

#include <algorithm>

namespace snake {

namespace {

/// How many times longer than usual a search is, once a proof has been asked for.
constexpr int kThoroughness = 6;

} // namespace

void PackReview::follow(const Pack& pack)
{
    m_claims.clear();
    for (const Map& map : pack.maps) {
        m_claims.push_back(isLevel(map) ? std::optional(Claim(levelKeyOf(map), map.info.solution))
                                        : std::nullopt);
    }
}

std::optional<PackReview::Job> PackReview::nextJob(const Pack& pack, int firstRow) const
{
    const auto firstThat =
        [&](const std::function<bool(const Claim&)>& isWanted) -> std::optional<std::size_t> {
        for (std::size_t step = 0; step < m_claims.size(); ++step) {
            const std::size_t row =
                (static_cast<std::size_t>(std::max(0, firstRow)) + step) % m_claims.size();
            if (m_claims[row] && isWanted(*m_claims[row])) {
                return row;
            }
        }
        return std::nullopt;
    };

    if (const auto row =
            firstThat([this](const Claim& claim) { return !isProved(claim).has_value(); })) {
        return [claim = *m_claims[*row], map = pack.maps[*row]](const std::stop_token& stop) {
            return Finding{.claim = claim, .isProved = proofOf(map, stop).has_value()};
        };
    }
    const auto awaited =
        firstThat([this](const Claim& claim) { return m_isProving && awaitsProof(claim); });
    const auto row =
        awaited ? awaited
                : firstThat([this](const Claim& claim) { return searchOf(claim) == nullptr; });
    if (!row) {
        return std::nullopt;
    }
    const bool isThorough = searchOf(*m_claims[*row]) != nullptr;
    return
        [claim = *m_claims[*row], map = pack.maps[*row], isThorough](const std::stop_token& stop) {
            const Milliseconds time = usualTimeFor(map) * (isThorough ? kThoroughness : 1);
            return Finding{.claim = claim,
                           .assessment = assess(map, Budget::of(time, stop)),
                           .isThorough = isThorough};
        };
}

void PackReview::note(Finding finding)
{
    if (finding.isProved) {
        m_proved[finding.claim] = *finding.isProved;
    }
    if (finding.assessment) {
        m_searches.insert_or_assign(finding.claim.first,
                                    Search{std::move(*finding.assessment), finding.isThorough});
    }
}

LevelStatus PackReview::statusOf(int row) const
{
    using Kind = LevelStatus::Kind;
    const std::optional<Claim>& claim = m_claims.at(static_cast<std::size_t>(row));
    if (!claim) {
        return {Kind::NoGoal, message("No goal"),
                message("With no goal it is played in the usual mode, and earns no stars. Set one "
                        "on the editor's Level tab.")};
    }
    const std::optional<bool> proved = isProved(*claim);
    if (!proved) {
        return {Kind::Checking, message("Checking…")};
    }
    if (m_isProving && awaitsProof(*claim)) {
        return {Kind::Checking, message("Proving…")};
    }

    LevelStatus status = *proved ? LevelStatus{Kind::Proved, message("a level", "Proved")}
                                 : LevelStatus{Kind::Unproved, message("a level", "Not proved")};
    const Search* search = searchOf(*claim);
    if (search == nullptr) {
        return status;
    }
    const Result<Assessment>& found = search->assessment;
    if (!found || found->winnable == Winnable::No) {
        return {Kind::Impossible, message("Cannot be passed"),
                found ? found->verdict : found.error()};
    }
    if (found->solution && !*proved) {
        status.details =
            message("A way to pass it was found. “Prove all” stores it with the level.");
    } else if (found->solution || !*proved) {
        status.details = found->verdict;
    }
    if (found->difficulty && found->difficulty->tries > 0) {
        status.caption = msg::kPair(status.caption, nameOf(found->difficulty->grade()));
        status.details =
            message("two sentences", "%1 %2")(status.details, summaryOf(*found->difficulty));
    }
    return status;
}

Text PackReview::summary() const
{
    const Text size = plural("%1 level", "%1 levels")(m_claims.size());
    const auto proved = std::ranges::count_if(m_claims, [this](const std::optional<Claim>& claim) {
        return claim && isProved(*claim) == true;
    });
    return m_claims.empty() ? size : msg::kPair(size, message("%1 proved")(proved));
}

int PackReview::unproved() const
{
    return static_cast<int>(
        std::ranges::count_if(m_claims, [this](const std::optional<Claim>& claim) {
            return claim && isProved(*claim) == false;
        }));
}

void PackReview::startProving()
{
    m_isProving = true;
    for (auto& [key, search] : m_searches) {
        search.isThorough = false;
    }
}

bool PackReview::hasFinishedProving() const
{
    return m_isProving && std::ranges::none_of(m_claims, [this](const std::optional<Claim>& claim) {
               return claim && awaitsProof(*claim);
           });
}

void PackReview::addProofs(Pack& pack) const
{
    for (std::size_t row = 0; row < m_claims.size(); ++row) {
        const std::optional<Claim>& claim = m_claims[row];
        const Search* search = claim && isProved(*claim) == false ? searchOf(*claim) : nullptr;
        if (search != nullptr && search->assessment && search->assessment->solution) {
            pack.maps[row].info = withProof(pack.maps[row].info, *search->assessment->solution);
        }
    }
}

std::optional<bool> PackReview::isProved(const Claim& claim) const
{
    if (claim.second.empty()) {
        return false;
    }
    const auto found = m_proved.find(claim);
    return found == m_proved.end() ? std::nullopt : std::optional(found->second);
}

const PackReview::Search* PackReview::searchOf(const Claim& claim) const
{
    const auto found = m_searches.find(claim.first);
    return found == m_searches.end() ? nullptr : &found->second;
}

bool PackReview::awaitsProof(const Claim& claim) const
{
    const std::optional<bool> proved = isProved(claim);
    const Search* search = searchOf(claim);
    if (proved != false || search == nullptr) {
        return proved != true;
    }
    return !search->isThorough && search->assessment
           && search->assessment->winnable == Winnable::Unknown;
}

} // namespace snake
