#pragma once

#include "core/screens/descriptions.h"

#include <QAbstractButton>

class QGridLayout;

namespace snake::qt {

/// One picture of a shelf.
class OptionButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit OptionButton(screens::Shelf::Option option);

    void present(const screens::Shelf::Option& option);

signals:
    /// It has gained the focus, or the pointer has come over it.
    void pointedAt(const snake::Text& words);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void nextCheckState() override {} ///< The description says what is chosen.

private:
    void renew();
    [[nodiscard]] Text words() const;

    screens::Shelf::Option m_option;
    QPixmap m_picture; ///< As it was last painted.
};

/// Draws any list of screens::Shelf: each has its name beside its pictures.
class ShelfView : public QWidget {
    Q_OBJECT

public:
    ShelfView();

    void present(const std::vector<screens::Shelf>& shelves);

signals:
    void pointedAt(const snake::Text& words);

private:
    struct Row {
        QGridLayout* grid = nullptr;
        int columns = 1;
        std::vector<OptionButton*> buttons{};
    };

    void addRow(const screens::Shelf& shelf);
    void addButton(Row& row, const screens::Shelf::Option& option) const;

    std::vector<Row> m_rows;
};

} // namespace snake::qt
