#pragma once

#include "core/flow/form.h"

#include <QWidget>

#include <vector>

class QFormLayout;
class QLabel;

namespace snake::qt {

/// Draws any flow::Form.
class FormView : public QWidget {
    Q_OBJECT

public:
    FormView();

    /// The first form decides the rows; later ones bring their values up to date.
    void present(flow::Form form);

signals:
    /// What to tell a player who is choosing a key; empty once they have.
    void adviceChanged(const snake::Text& advice);

    /// The player has settled on a value of a slider.
    void sliderSet();

private:
    struct Row {
        QWidget* control = nullptr;
        QLabel* help = nullptr;
    };

    [[nodiscard]] QWidget* makeControl(const flow::Toggle& toggle);
    [[nodiscard]] QWidget* makeControl(const flow::Number& number);
    [[nodiscard]] QWidget* makeControl(const flow::Choice& choice);
    [[nodiscard]] QWidget* makeControl(const flow::Line& line);
    [[nodiscard]] QWidget* makeControl(const flow::Keys& keys);

    /// A slot that calls the setter which the row being made has at the time.
    template <typename Control, typename... Values>
    [[nodiscard]] auto setter();

    void showValues();

    flow::Form m_form;
    std::vector<Row> m_rows;
    QFormLayout* m_layout;
};

} // namespace snake::qt
