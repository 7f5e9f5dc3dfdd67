#pragma once

#include "core/editor/save_location.h"
#include "core/platform/file_lock.h"

namespace snake::editor {

/// Where one editor keeps its unsaved work. It holds a lock, which the system lifts if the program
/// dies, so a draft that can be locked is one that was left behind.
class DraftFile {
public:
    /// A place that no editor uses, and that holds no draft.
    [[nodiscard]] static Result<DraftFile> claimNew(const std::filesystem::path& dataFolder);

    /// A readable draft that was left behind. With none, this costs one look at a folder.
    [[nodiscard]] static std::optional<DraftFile>
    claimAbandoned(const std::filesystem::path& dataFolder);

    /// Why a draft cannot be read, if there is such a one. It is never written over or deleted.
    [[nodiscard]] static std::optional<Text> firstError(const std::filesystem::path& dataFolder);

    [[nodiscard]] Result<LocatedMap> read() const;
    [[nodiscard]] Result<> write(const LocatedMap& draft) const;
    [[nodiscard]] Result<> remove() const;

private:
    DraftFile(std::filesystem::path file, FileLock lock);
    [[nodiscard]] static std::optional<DraftFile> claim(const std::filesystem::path& file);

    std::filesystem::path m_file;
    FileLock m_lock;
};

} // namespace snake::editor
