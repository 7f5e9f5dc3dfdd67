#include "core/formats/pack/pack_reader.h"
#include "core/formats/pack/pack_revisions.h"

#include <cstdint>
#include <cstdlib>

// A pack is refused with a reason, or saves as it is. Once it is shared, half of it never opens.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace snake;
    const std::string bytes(data, data + size);
    const Result<Pack> pack = readPack(bytes).result();
    if (!pack) {
        if (pack.error().empty()) {
            std::abort();
        }
        return 0;
    }
    const std::string written = writePack(*pack);
    if (written.size() <= kMaxMapBytes
        && (!looksLikePack(written) || readPack(written).result() != *pack)) {
        std::abort();
    }
    const std::string shared = writePack(forSharing(*pack));
    const std::size_t firstMap = shared.find("\n\nsnakemap");
    if (readPack(shared.substr(0, (firstMap + shared.size()) / 2)).result()) {
        std::abort();
    }
    return 0;
}
