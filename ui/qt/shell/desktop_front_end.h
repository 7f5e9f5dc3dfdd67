#pragma once

#include "core/screens/navigator.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/input/key_mapping.h"
#include "ui/qt/shell/editor_host.h"

#include <QObject>
#include <QTimer>

namespace snake::qt {

class NoticeQueue;
class PageStack;
class Preferences;

/// Gives each of the core's pages a view, and each of its questions a dialog.
class DesktopFrontEnd final : public QObject, public screens::FrontEnd {
    Q_OBJECT

public:
    DesktopFrontEnd(Preferences& preferences, PageStack& pages, NoticeQueue& notices);

    [[nodiscard]] screens::Navigator& navigator() { return m_navigator; }
    [[nodiscard]] EditorHost& editor() { return m_editor; }

    [[nodiscard]] Edition edition() const override { return Edition::Desktop; }
    [[nodiscard]] screens::Dialogs& dialogs() override { return m_dialogs; }
    [[nodiscard]] KeyboardLayout keyboardLayout() const override { return qt::keyboardLayout(); }
    [[nodiscard]] bool offers(screens::Tool /*tool*/) const override { return true; }
    void open(screens::Tool tool) override;
    [[nodiscard]] std::vector<screens::Shelf> outfitShelves() override;
    void edit(const LibraryItem& item) override;
    void afterSaving(const LibraryItem& item, const screens::Dialogs::Answer& next) override;

    void add(std::shared_ptr<screens::MenuPage> page) override;
    void add(std::shared_ptr<screens::FormPage> page) override;
    void add(std::shared_ptr<screens::ScoresPage> page) override;
    void add(std::shared_ptr<screens::ReportPage> page) override;
    void add(std::shared_ptr<screens::GuidePage> page) override;
    void add(std::shared_ptr<screens::LibraryPage> page) override;
    void add(std::shared_ptr<screens::PlayPage> page) override;
    void add(std::shared_ptr<screens::ReplayPage> page) override;
    void remove(const screens::Page& page) override;
    void showTop() override;

    void remark(const Text& news) override;
    void notify(const Text& notice) override;
    void copy(const Text& text) override;
    void paste(const std::function<void(const std::string&)>& use) override;

signals:
    /// What the navigator describes may have changed.
    void refreshed();

private:
    template <typename View, typename FlowPage>
    View* addView(const std::shared_ptr<FlowPage>& page);
    void keepReadingMaps();

    Preferences& m_preferences;
    PageStack& m_pages;
    NoticeQueue& m_notices;
    WidgetDialogs m_dialogs;
    screens::Navigator m_navigator;
    EditorHost m_editor;
    QTimer m_whenIdle;
};

} // namespace snake::qt
