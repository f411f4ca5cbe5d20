"""Nothing that a release offered has gone."""

from released import command_line, paths_in, recorded, served


def test_every_released_command_flag_variable_and_route_is_still_there() -> None:
    record = recorded()
    assert sorted(record - command_line() - served(paths_in(record))) == []
