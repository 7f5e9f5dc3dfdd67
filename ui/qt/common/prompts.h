#pragma once

#include "core/flow/dialogs.h"

#include <filesystem>
#include <functional>

class QDialog;
class QWidget;

// Questions to the player. Each blocks its window and returns at once, so that no event loop nests;
// the function given is called only if the player goes ahead.

namespace snake::qt {

using PathHandler = std::function<void(const std::filesystem::path&)>;

/// Opens `dialog`, and deletes it when it closes.
void openOnce(QDialog* dialog);

void tell(QWidget* parent, const Text& news);
void warn(QWidget* parent, const Text& problem);

/// Cancel is the default, since `action` destroys something.
void confirm(QWidget* parent, const Text& question, const Text& action,
             const std::function<void()>& goAhead);

struct Answer {
    Text label;
    std::function<void()> act = [] {};
};

/// Enter gives `safe`, and Esc gives `cancel`.
struct Answers {
    Answer safe;
    Answer destructive;
    Answer cancel;
};

void ask(QWidget* parent, const Text& question, const Answers& answers);

// A file dialog first opens in `firstFolder`, which is made if it is missing. Later ones with the
// same `firstFolder` open where the last file was chosen.

/// With no `type`, it shows every file that the game can open.
void askToOpen(QWidget* parent, const Text& title, std::optional<flow::FileType> type,
               const std::filesystem::path& firstFolder, const PathHandler& use);

/// `suggestion` is a bare file name or a whole path. Asks before a file is replaced.
void askToSave(QWidget* parent, const Text& title, flow::FileType type,
               const std::filesystem::path& firstFolder, const std::filesystem::path& suggestion,
               const PathHandler& use);

} // namespace snake::qt
