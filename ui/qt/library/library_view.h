#pragma once

#include "core/screens/pages/library_page.h"
#include "ui/qt/common/page.h"

#include <QTimer>

class QFrame;
class QPushButton;

namespace snake::qt {

class CardListView;
class CommandBar;

/// Draws the library: the shelves at the left, and the open one beside them. The shelf's commands
/// are by its name, and those of the selected card are under the cards.
class LibraryView : public Page {
    Q_OBJECT

public:
    explicit LibraryView(std::shared_ptr<screens::LibraryPage> page);

    void present();

signals:
    /// See CardListView::painted().
    void painted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] const screens::Library& library() const { return m_page->description(); }
    [[nodiscard]] QLayout* makeSidebar();
    [[nodiscard]] QLayout* makeShelf();
    void showWords();

    [[nodiscard]] std::optional<screens::Button> buttonFor(const QKeyEvent& event) const;
    /// What dropping the selected card at a point of the screen does, if anything.
    [[nodiscard]] std::function<void()> dropAt(QPoint global) const;
    void drag(QPoint global);
    void drop(std::optional<QPoint> global);

    std::shared_ptr<screens::LibraryPage> m_page;
    std::optional<screens::LibraryShelf> m_shelf; ///< The one on show.
    CardListView* m_shelves;
    CardListView* m_cards;
    CommandBar* m_libraryCommands;
    CommandBar* m_shelfCommands;
    CommandBar* m_cardCommands;
    QPushButton* m_undo;
    QLabel* m_tally;
    QLabel* m_empty;
    QLabel* m_name;
    QLabel* m_facts;
    QFrame* m_about = nullptr;
    QLabel* m_carried; ///< A picture of the card that is being dragged.
    QTimer m_proving;
};

} // namespace snake::qt
