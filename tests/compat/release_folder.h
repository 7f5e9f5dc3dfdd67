#pragma once

#include "tests/support/scratch_folder.h"
#include "tests/support/source_tree.h"

namespace snake::test {

/// Fills `folder` with what the first release's three programs wrote in ordinary use.
inline void copyReleaseFolder(const ScratchFolder& folder)
{
    const std::filesystem::path golden = sourcePath("tests/golden/v1-data-folder");
    for (const auto& [file, bytes] : snapshotOf(golden)) {
        const std::filesystem::path copy = folder.path() / file.lexically_relative(golden);
        std::filesystem::create_directories(copy.parent_path());
        overwrite(copy, bytes);
    }
}

} // namespace snake::test
