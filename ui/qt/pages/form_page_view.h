#pragma once

#include "core/model/map.h"
#include "core/screens/page.h"
#include "ui/qt/common/page.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QFrame;
class QPushButton;

namespace snake::qt {

/// A map, as large as there is room for.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    MapPreview();

    /// With an `opening`, it shows the snakes and the food as that game starts.
    void setMap(std::optional<Map> map, std::optional<GameSetup> opening = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Map> m_map;
    std::optional<GameSetup> m_opening;
    QPixmap m_picture;
};

class ButtonBox;
class CalendarView;
class FormView;
class PrizeRow;
class ShelfView;

/// Draws any screens::FormSheet: shelves, or a card of words and controls, beside a picture of the
/// map.
class FormPageView : public Page {
    Q_OBJECT

public:
    explicit FormPageView(std::shared_ptr<screens::FormPage> page);

    void present();

    /// Whether `gamepad` has just taken a seat in the match.
    bool join(const Gamepad& gamepad);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool joinWithKey(const QWidget& focus, const QKeyEvent& event);
    void layOut(screens::Place place);
    void showWords();

    std::shared_ptr<screens::FormPage> m_page;
    QLabel* m_intro;
    QLabel* m_facts;
    FormView* m_form;
    ButtonBox* m_buttons;
    ButtonBox* m_links;
    QLabel* m_problem;
    QPushButton* m_start;
    MapPreview* m_preview;
    QLabel* m_caption;
    QLabel* m_seats;
    QFrame* m_seatsCard = nullptr;
    ShelfView* m_shelves = nullptr;
    PrizeRow* m_prizes = nullptr;
    CalendarView* m_calendar = nullptr;
    QTimer m_expiry;
};

} // namespace snake::qt
