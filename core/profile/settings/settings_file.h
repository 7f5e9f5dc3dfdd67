#pragma once

#include "core/profile/notices.h"
#include "core/profile/settings/settings.h"

#include <filesystem>

namespace snake {

/// `settings.json`, which other programs and the player may change at any time.
class SettingsFile {
public:
    SettingsFile(const std::filesystem::path& dataFolder, Notices& notices);

    /// What can be read, for a caller that could tell nobody of damage. It mends nothing.
    [[nodiscard]] static Settings peek(const std::filesystem::path& dataFolder);

    /// As last read, with every change since, saved or not.
    [[nodiscard]] const Settings& current() const { return m_current; }

    /// Writes the keys that have changed, and leaves the rest of the file as it now is. After a
    /// failure the change still holds in this program, and the next save tries it again.
    /// While another program holds the lock it returns at once, and the save is pending.
    Result<> save(Settings settings);

    [[nodiscard]] bool isSavePending() const { return m_isSavePending; }

    /// Makes a pending save, and waits a few seconds for the lock if need be.
    Result<> flush();

    /// Takes in what others have changed.
    void reload();

private:
    struct Content {
        std::string bytes;
        Settings settings;
        Result<> mayBeReplaced{}; ///< Not if that would lose the only copy of something.
    };

    [[nodiscard]] Result<Content> read();
    [[nodiscard]] Result<> write();

    std::filesystem::path m_file;
    Notices& m_notices;
    Settings m_saved; ///< What `m_current` differs from is yet to be written.
    Settings m_current;
    bool m_isSavePending = false;
};

} // namespace snake
