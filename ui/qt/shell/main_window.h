#pragma once

#include "core/options/launch_options.h"
#include "ui/qt/settings/preferences.h"
#include "ui/qt/shell/desktop_front_end.h"

#include <QMainWindow>

namespace snake::qt {

/// The desktop edition's window: a menu bar, notices, and one page at a time. Closing it, or
/// destroying it, keeps the open game and remembers its size.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `profile` outlives the window.
    MainWindow(Profile& profile, const LaunchOptions& options);
    ~MainWindow() override;

    [[nodiscard]] screens::Navigator& navigator() { return m_frontEnd.navigator(); }

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restoreSize();
    void rememberSize();

    Preferences m_preferences;
    NoticeQueue* m_notices;
    PageStack* m_pages;
    DesktopFrontEnd m_frontEnd;
};

} // namespace snake::qt
