#pragma once

#include "core/text/text.h"
#include "ui/qt/editor/editor_icons.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace snake::qt {

class EditorWindow;

/// Gives an EditorWindow its menus, its tool bars and their keys.
class EditorMenus : public QObject {
    Q_OBJECT

public:
    explicit EditorMenus(EditorWindow& window);

    /// Hidden, their keys are off too.
    void setVisible(bool visible);

private:
    struct Command {
        Text name;
        QList<QKeySequence> keys;
        EditorIcon icon = EditorIcon::None; ///< With one, it is on the top bar too.
    };

    QMenu* addMenu(const Text& title);
    QToolBar* addToolBar(const Text& title, Qt::ToolBarArea area);
    QAction* add(QMenu* menu, const Command& command, const std::function<void()>& run);
    void follow(const std::function<void()>& update);

    void addFileMenu();
    void addEditMenu();
    void addToolsMenu();
    void addTools(QMenu* menu);
    void addPieces(QMenu* menu);
    void addMirrors(QMenu* menu);
    void addMapMenu();
    void addViewMenu();
    void addHelpMenu();
    void listRecentMaps(QMenu* menu);

    EditorWindow& m_window;
    QToolBar* m_commandBar;
    QToolBar* m_toolBar;
    QAction* m_play = nullptr;
};

} // namespace snake::qt
