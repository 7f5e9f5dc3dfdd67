#pragma once

#include "core/screens/dialogs.h"

#include <QDialog>

class QHBoxLayout;

namespace snake::qt {

/// Opens `dialog`, and deletes it when it closes.
void openOnce(QDialog* dialog);

/// A form and two buttons: `action` and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(const Text& title, const Text& action, QWidget* parent);

    /// Where the form goes, and anything beside it.
    [[nodiscard]] QHBoxLayout* body() const { return m_body; }
    void setAcceptable(bool acceptable);

private:
    QHBoxLayout* m_body;
    QPushButton* m_accept;
};

/// Every question and message, in a dialog over one widget. Each blocks that window and returns at
/// once, so that no event loop nests. A dialog may outlive this object.
class WidgetDialogs final : public screens::Dialogs {
public:
    struct Option {
        Text label;
        Answer choose = [] {};
    };

    /// Enter gives `safe`, and Esc gives `cancel`.
    struct Options {
        Option safe;
        Option destructive;
        Option cancel;
    };

    /// A dialog for a map's file first opens in `mapsFolder`, and then where the last was chosen.
    explicit WidgetDialogs(QWidget* parent, std::filesystem::path mapsFolder = {})
        : m_parent(parent)
        , m_mapsFolder(std::move(mapsFolder))
    {
    }

    [[nodiscard]] Language shownLanguage() const override;
    void tell(const Text& news);
    void warn(const Text& problem) override;
    /// Cancel is the default, since `action` destroys something.
    void confirm(const Text& question, const Text& action, const Answer& goAhead) override;
    void ask(const Text& question, const Options& options);
    void askToReplace(const Text& question, const Answer& keepBoth, const Answer& replace) override;
    void askForText(const Text& action, const Text& label, const screens::Line& line) override;
    void askToOpen(const Text& title, std::optional<screens::FileType> type,
                   const FileHandler& use) override;
    void askToSave(const Text& title, screens::FileType type,
                   const std::filesystem::path& suggestion, const FileHandler& use) override;

private:
    [[nodiscard]] std::filesystem::path firstFolderFor(screens::FileType type) const;

    QWidget* m_parent;
    std::filesystem::path m_mapsFolder;
};

} // namespace snake::qt
