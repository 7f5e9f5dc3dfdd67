#pragma once

#include "core/screens/form.h"

#include <QWidget>

#include <vector>

class QFormLayout;
class QGridLayout;
class QLabel;

namespace snake::qt {

/// Draws any screens::Form.
class FormView : public QWidget {
    Q_OBJECT

public:
    /// A compact form is one of the editor's: it is tighter, and the wheel scrolls past its fields.
    enum class Look : std::uint8_t { Roomy, Compact };

    explicit FormView(Look look = Look::Roomy);

    /// The first form decides the rows; later ones bring their values up to date.
    void present(screens::Form form);

    /// Gives the first field the focus, with its text selected.
    void focusFirstField();

    /// For a row that is no field, to follow those of the first form.
    [[nodiscard]] QFormLayout* rows() const { return m_layout; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// What to tell a player who is choosing a key; empty once they have.
    void adviceChanged(const snake::Text& advice);

    /// The player has settled on a value of a slider.
    void sliderSet();

private:
    struct Row {
        QWidget* control = nullptr;
        QLabel* help = nullptr; ///< Null for a field of half width.
        QLabel* heading = nullptr;
    };

    [[nodiscard]] QWidget* makeControl(const screens::Toggle& toggle);
    [[nodiscard]] QWidget* makeControl(const screens::Number& number);
    [[nodiscard]] QWidget* makeControl(const screens::Choice& choice);
    [[nodiscard]] QWidget* makeControl(const screens::Line& line);
    [[nodiscard]] QWidget* makeControl(const screens::Keys& keys);

    /// A slot that calls the setter which the row being made has at the time.
    template <typename Control, typename... Values>
    [[nodiscard]] auto setter();

    [[nodiscard]] QLabel* addHeading(const Text& heading);
    [[nodiscard]] Row addRow(const screens::Field& field);
    void showValues();
    void showHeadings();

    Look m_look;
    screens::Form m_form;
    std::vector<Row> m_rows;
    QFormLayout* m_layout;
    QGridLayout* m_halves = nullptr; ///< While the last field added was of half width.
};

} // namespace snake::qt
