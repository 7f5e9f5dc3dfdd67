#include "core/formats/map_reader.h"
#include "core/formats/results_format.h"
#include "core/formats/share/envelope.h"
#include "core/formats/share_code.h"
#include "core/text/unicode.h"

#include <cstdint>
#include <cstdlib>

namespace {

void require(bool promise)
{
    if (!promise) {
        std::abort();
    }
}

} // namespace

// A fuzzer cannot guess a checksum, so the input is also tried as what a sound code holds.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace snake;
    const std::string bytes(data, data + size);
    for (const std::string& chat : {bytes, sealed('M', bytes)}) {
        if (const auto text = readCode(chat, CodeKind::Map)) {
            require(*text ? (*text)->size() <= kMaxMapBytes : !text->error().empty());
        }
    }
    if (const std::string text = "snakemap 1\n" + decodeText(bytes).utf8;
        text.size() <= kMaxMapBytes) {
        require(readCode(writeCode(CodeKind::Map, text), CodeKind::Map).value() == text);
    }
    if (const Result<PackResults> results = readResultsCode(writeCode(CodeKind::Results, bytes))) {
        require(readResultsCode(writeResultsCode(*results)) == *results);
    }
    return 0;
}
