#include "core/flow/level_words.h"

#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/twist_names.h"
#include "core/text/unicode.h"

namespace snake::flow {

Text rulesLineOf(const MapInfo& level)
{
    if (!level.goal) {
        return message("No goal: it is played in your usual mode");
    }
    Text line = msg::kEatToPass(*level.goal);
    if (level.timeLimit) {
        line = msg::kPair(line, msg::kTimeLimit(clockText(*level.timeLimit)));
    }
    if (!level.twists.empty()) {
        line = msg::kPair(line, nameOf(level.twists));
    }
    return level.stars ? msg::kPair(line, msg::kThreeStarsWithin(level.stars->threeStars)) : line;
}

Text withAuthor(const Text& words, const std::string& author)
{
    constexpr std::size_t kLongestName = 30;
    return author.empty() ? words
                          : msg::kPair(words, message("by %1")(safeLine(author, kLongestName)));
}

} // namespace snake::flow
