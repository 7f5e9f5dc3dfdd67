#pragma once

#include "core/flow/dialogs.h"

class QWidget;

namespace snake::qt {

/// Asks the flow's questions in dialogs over one widget.
class WidgetDialogs final : public flow::Dialogs {
public:
    /// A dialog for a map's file first opens in `mapsFolder`.
    WidgetDialogs(QWidget* parent, std::filesystem::path mapsFolder)
        : m_parent(parent)
        , m_mapsFolder(std::move(mapsFolder))
    {
    }

    [[nodiscard]] Language shownLanguage() const override;
    void warn(const Text& problem) override;
    void confirm(const Text& question, const Text& action, const Answer& goAhead) override;
    void askToReplace(const Text& question, const Answer& keepBoth, const Answer& replace) override;
    void askForText(const Text& action, const Text& label, const flow::Line& line) override;
    void askToOpen(const Text& title, flow::FileType type, const FileHandler& use) override;
    void askToSave(const Text& title, flow::FileType type, const std::filesystem::path& suggestion,
                   const FileHandler& use) override;

private:
    QWidget* m_parent;
    std::filesystem::path m_mapsFolder;
};

} // namespace snake::qt
