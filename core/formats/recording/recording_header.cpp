#include "core/formats/ids.h"
#include "core/formats/recording/recording_format.h"
#include "core/formats/recording/recording_layout.h"
#include "core/formats/recording/recording_values.h"
#include "core/formats/text_reader.h"

#include <map>

namespace snake {
namespace {

using namespace recording_values;

constexpr std::size_t kLongestQuote = 40;

/// The whole header, said once for both reading and writing.
void transfer(auto& fields, auto& recording, auto& checksum, int version)
{
    fields.text("player", recording.player);
    fields.required("date", recording.date, Time());

    auto& setup = recording.setup;
    fields.required("mode", setup.mode, kModeIds);
    fields.text("challenge", setup.challenge);
    fields.required("seed", setup.seed, SeedNumber());
    fields.required("seed-origin", setup.seedOrigin, kSeedOriginIds);

    auto& rules = setup.rules;
    fields.required("pace", rules.pace, kPaceIds);
    fields.required("start-gear", rules.gear, GearNumber());
    fields.required("start-length", rules.length, within(kStartLength));
    fields.required("foods", rules.foods, within(version >= 3 ? kLevelFoodCount : kFoodCount));
    fields.required("snakes", rules.snakes, within({1, kMaxSnakes}));
    fields.required("drivers", setup.controllers, Controllers{rules.snakes});
    fields.optional("goal", rules.goal, Whole<int>{.min = rules.foods == 0 ? 0 : 1});
    fields.optional("time-limit-ms", rules.timeLimit, Duration{.min = Milliseconds(1)});
    fields.optional("rounds-to-win", rules.roundsToWin, Whole<int>{.min = 1});
    if (version >= 2) {
        fields.unlessEmpty("twists", rules.twists, TwistList());
    }
    if (version >= 3) {
        fields.unlessEmpty("rivals-race", rules.rivalsRace, YesOrNo());
        fields.unlessEmpty("hints", recording.hints, Whole<int>());
    }

    auto& outcome = recording.outcome;
    fields.required("status", outcome.status, kStatusIds);
    fields.optional("cause", outcome.cause, kCauseIds);
    fields.required("score", outcome.score, Whole<Points>());
    fields.required("length", outcome.length, Whole<int>());
    fields.required("eaten", outcome.eaten, Whole<int>());
    fields.required("ticks", outcome.ticks, Whole<Tick>());
    fields.required("elapsed-ms", outcome.elapsed, Duration());
    fields.required("state", outcome.stateHash, HashDigits());
    fields.required("checksum", checksum, HashDigits());
}

struct FieldWriter {
    std::string lines;

    void required(std::string_view key, const auto& value, const auto& spelling)
    {
        lines.append(key).append(": ").append(spelling.write(value)).append("\n");
    }

    void optional(std::string_view key, const auto& value, const auto& spelling)
    {
        if (value) {
            required(key, *value, spelling);
        }
    }

    template <typename Value>
    void unlessEmpty(std::string_view key, const Value& value, const auto& spelling)
    {
        if (value != Value()) {
            required(key, value, spelling);
        }
    }

    void text(std::string_view key, const std::string& value) { unlessEmpty(key, value, Words()); }
};

/// Remembers the first error. Keys that nobody asks for are no error.
class FieldReader {
public:
    FieldReader(std::string_view text, int firstLine)
    {
        for (int number = firstLine; !text.empty() && !m_error; ++number) {
            addLine(trimmed(takeLine(text)), number);
        }
    }

    [[nodiscard]] const std::optional<Text>& error() const { return m_error; }

    /// A field is taken out once it has been understood.
    [[nodiscard]] bool hasFieldsLeft() const { return !m_fields.empty(); }

    void required(std::string_view key, auto& value, const auto& spelling)
    {
        if (!m_error && !m_fields.contains(key)) {
            m_error = message("the line “%1” is missing")(key);
        }
        value = read(key, spelling).value_or(value);
    }

    void optional(std::string_view key, auto& value, const auto& spelling)
    {
        value = read(key, spelling);
    }

    void unlessEmpty(std::string_view key, auto& value, const auto& spelling)
    {
        value = read(key, spelling).value_or(value);
    }

    void text(std::string_view key, std::string& value)
    {
        // After the colon and space that the game writes, unusual spaces belong to the text.
        if (const auto found = m_fields.find(key);
            found != m_fields.end() && found->second.typed.starts_with(' ')) {
            found->second.value = trimmed(found->second.typed);
        }
        value = read(key, Words()).value_or("");
    }

private:
    struct Field {
        std::string value;
        std::string_view typed; ///< All after the colon.
        int line = 0;
    };

    template <typename Spelling>
    auto read(std::string_view key, const Spelling& spelling) -> decltype(spelling.read(key))
    {
        const auto found = m_fields.find(key);
        if (found == m_fields.end()) {
            return std::nullopt;
        }
        const Field& field = found->second;
        auto value = spelling.read(field.value);
        if (value) {
            m_fields.erase(found);
        } else if (!m_error) {
            m_error = message("line %1: “%2” cannot be “%3”")(field.line, key,
                                                              safeLine(field.value, kLongestQuote));
        }
        return value;
    }

    void addLine(std::string_view line, int number)
    {
        if (line.empty() || line.starts_with(';')) {
            return;
        }
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) {
            m_error = message("line %1 is not of the form “key: value”")(number);
            return;
        }
        const std::string key = asciiLowered(trimmed(withPlainSpaces(line.substr(0, colon))));
        const std::string_view typed = line.substr(colon + 1);
        const Field field{std::string(trimmed(withPlainSpaces(typed))), typed, number};
        if (!m_fields.try_emplace(key, field).second) {
            m_error =
                message("line %1 gives “%2” a second time")(number, safeLine(key, kLongestQuote));
        }
    }

    std::map<std::string, Field, std::less<>> m_fields;
    std::optional<Text> m_error;
};

} // namespace

std::string writeRecordingHeader(const Recording& recording, Hash checksum)
{
    FieldWriter fields;
    transfer(fields, recording, checksum, kRecordingFormatVersion);
    return fields.lines;
}

Result<RecordingHeader> readRecordingHeader(std::string_view text, int firstLine, int version)
{
    FieldReader fields(text, firstLine);
    RecordingHeader header;
    transfer(fields, header.recording, header.checksum, version);
    if (fields.error()) {
        return failure(*fields.error());
    }
    return header;
}

bool hasUnknownFields(std::string_view text, int version)
{
    FieldReader fields(text, 1);
    if (fields.error()) {
        return false;
    }
    RecordingHeader header;
    transfer(fields, header.recording, header.checksum, version);
    return fields.hasFieldsLeft();
}

} // namespace snake
