snake_add_library(qt_scores QT
    SOURCES
        folder_watcher.cpp
        placing_bar.cpp
        score_model.cpp
        score_plot.cpp
        score_table.cpp
        scores_page.cpp
        statistics_page.cpp
    PUBLIC snake::play snake::qt_common)
