#pragma once

#include "core/formats/pack/pack.h"

/// A revision is a hash of a pack's levels and of the revision before, as a commit is in Git. A
/// counter would not do: two people who each edit a copy would both count up, and the busier one's
/// copy would pass for a later one of the other's.
namespace snake {

/// An older copy than these is no longer known as one. The list has to fit in a chat's message.
inline constexpr std::size_t kMostRevisions = 50;

/// Whether the pack names a revision, and its levels have changed since: by hand, or on their way.
[[nodiscard]] bool isAltered(const Pack& pack);

/// With an id, and with a first revision that is true of its levels. Both come from the content, so
/// two people who hold one pack that has neither give it the same.
[[nodiscard]] Pack identified(Pack pack);

/// `edited` as the revision that follows `before`.
[[nodiscard]] Pack nextRevision(const Pack& before, Pack edited);

/// As it is sent to someone else.
[[nodiscard]] Pack forSharing(Pack pack);

/// Whether `later` is known to have been made from `earlier`. Both are identified().
[[nodiscard]] bool descendsFrom(const PackLineage& later, const PackLineage& earlier);

/// The id that `number` stands for.
[[nodiscard]] std::string packIdFrom(std::uint64_t number);

} // namespace snake
