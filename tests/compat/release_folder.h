#pragma once

#include "tests/support/scratch_folder.h"
#include "tests/support/source_tree.h"

namespace snake::test {

/// Fills `folder` with what the three programs of a release wrote in ordinary use.
inline void copyReleaseFolder(const ScratchFolder& folder, const std::string& release = "v1")
{
    const std::filesystem::path golden = sourcePath("tests/golden/" + release + "-data-folder");
    for (const auto& [file, bytes] : snapshotOf(golden)) {
        const std::filesystem::path copy = folder.path() / file.lexically_relative(golden);
        std::filesystem::create_directories(copy.parent_path());
        overwrite(copy, bytes);
    }
}

} // namespace snake::test
