#include "core/formats/results_format.h"

#include "core/formats/pack/pack.h"
#include "core/formats/recording/recording_format.h"
#include "core/formats/recording/recording_layout.h"
#include "core/formats/recording/recording_values.h"
#include "core/formats/share/envelope.h"
#include "core/formats/share_code.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {
namespace {

constexpr std::string_view kResultsSignature = "snakeresults 1";

std::string_view takeField(std::string_view& line)
{
    const std::string_view field = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(field.size() + 1, line.size()));
    return field;
}

std::optional<std::string> takeWordsAfter(std::string_view& text, std::string_view key)
{
    std::string_view line = takeLine(text);
    return takeField(line) == key ? recording_values::Words::read(line) : std::nullopt;
}

/// `pass: NUMBER KEY SEED GEAR MOVES HINTS NAME`, and a line of presses.
std::optional<LevelPass> takePass(std::string_view& text)
{
    namespace values = recording_values;
    std::string_view line = takeLine(text);
    const bool isPass = takeField(line) == "pass:";
    const auto number = values::within({1, kMaxPackMaps}).read(takeField(line));
    const auto key = values::HashDigits::read(takeField(line));
    const auto seed = values::SeedNumber::read(takeField(line));
    const auto gear = values::GearNumber::read(takeField(line));
    const auto moves = values::Whole<Tick>{1, kMaxRecordingTicks}.read(takeField(line));
    const auto hints = values::Whole<int>().read(takeField(line));
    auto name = values::Words::read(line);
    auto presses = readInputs(takeLine(text), kMaxSnakes, moves.value_or(0));
    if (!isPass || !number || !key || !seed || !gear || !moves || !hints || !name || !presses) {
        return std::nullopt;
    }
    return LevelPass{*number, std::move(*name), *key,   *seed,
                     *gear,   *moves,           *hints, std::move(*presses)};
}

Result<PackResults> resultsIn(std::string_view text)
{
    if (takeLine(text) != kResultsSignature) {
        return failure(kCodeIsNewer);
    }
    const auto player = takeWordsAfter(text, "player:");
    const auto packName = takeWordsAfter(text, "pack:");
    const auto packId = takeWordsAfter(text, "pack-id:");
    if (!player || !packName || !packId || text.empty()) {
        return failure(kCodeIsDamaged);
    }
    PackResults results{*player, *packName, *packId};
    while (!text.empty()) {
        std::optional<LevelPass> pass = takePass(text);
        if (!pass || (!results.passes.empty() && pass->number <= results.passes.back().number)) {
            return failure(kCodeIsDamaged);
        }
        results.passes.push_back(std::move(*pass));
    }
    return results;
}

} // namespace

std::string writeResultsCode(const PackResults& results)
{
    namespace values = recording_values;
    std::string text = std::string(kResultsSignature)
                       + "\nplayer: " + values::Words::write(results.player)
                       + "\npack: " + values::Words::write(results.packName)
                       + "\npack-id: " + values::Words::write(results.packId) + '\n';
    for (const LevelPass& pass : results.passes) {
        text += "pass:";
        for (const std::string& field :
             {std::to_string(pass.number), values::HashDigits::write(pass.key),
              values::SeedNumber::write(pass.seed), values::GearNumber::write(pass.gear),
              std::to_string(pass.moves), std::to_string(pass.hints),
              values::Words::write(pass.name)}) {
            text.append(" ").append(field);
        }
        std::string presses = writeInputs(pass.presses);
        std::erase(presses, '\n');
        text.append("\n").append(presses).append("\n");
    }
    return writeCode(CodeKind::Results, text);
}

Result<PackResults> readResultsCode(std::string_view bytes)
{
    const Result<std::string> text =
        readCode(bytes, CodeKind::Results).value_or(failure(message("There is no code in it.")));
    return text ? resultsIn(*text) : failure(text.error());
}

} // namespace snake
