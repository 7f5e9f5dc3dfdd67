#pragma once

#include "core/screens/form.h"

#include <filesystem>

namespace snake::screens {

enum class FileType : std::uint8_t { Map, Recording, Pack };

/// The questions that a page can ask. Each returns at once, and its callback runs only if the
/// player goes ahead.
class Dialogs {
public:
    using Answer = std::function<void()>;
    using FileHandler = std::function<void(const std::filesystem::path&)>;

    Dialogs() = default;
    Dialogs(const Dialogs&) = delete;
    Dialogs& operator=(const Dialogs&) = delete;
    virtual ~Dialogs() = default;

    /// The one that the player is reading.
    [[nodiscard]] virtual Language shownLanguage() const = 0;

    /// Why what the player has just asked for cannot be done.
    virtual void warn(const Text& problem) = 0;

    virtual void confirm(const Text& question, const Text& action, const Answer& goAhead) = 0;
    virtual void askToReplace(const Text& question, const Answer& keepBoth,
                              const Answer& replace) = 0;
    virtual void askForText(const Text& action, const Text& label, const Line& line) = 0;
    /// With no type, any file that the game can open.
    virtual void askToOpen(const Text& title, std::optional<FileType> type,
                           const FileHandler& use) = 0;

    /// Asks before it gives a file that exists.
    virtual void askToSave(const Text& title, FileType type,
                           const std::filesystem::path& suggestion, const FileHandler& use) = 0;
};

} // namespace snake::screens
