snake_add_library(qt_scores QT
    SOURCES
        folder_watcher.cpp
        game_list.cpp
        report_view.cpp
        score_table.cpp
        scores_view.cpp
    PUBLIC snake::screens snake::qt_common
    PRIVATE snake::qt_pages)
