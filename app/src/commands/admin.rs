//! `paiyou admin`.

use std::path::Path;

use paiyou_netcode::host::Order;
use paiyou_netcode::{AdminError, stretch_password, temporary_password};

use super::common::{Outcome, say};
use crate::catalog::catalog;
use crate::platform::own_host;
use crate::{tr, words};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(super) enum Action {
    Kick,
    Ban,
    Unban,
    /// Prints a new password for the account
    ResetPassword,
}

pub(super) fn run(data_dir: &Path, action: Action, name: &str) -> Outcome {
    let password = temporary_password().map_err(|error| words::io_cause(&error))?;
    let who = name.to_owned();
    let order = |host| match action {
        Action::Kick => Order::Kick { who },
        Action::Ban => Order::Ban { who },
        Action::Unban => Order::Unban { who },
        Action::ResetPassword => {
            Order::ResetPassword { who, secret: stretch_password(&host, name, &password) }
        }
    };
    own_host::administer(data_dir, catalog(), order).map_err(|error| match error {
        AdminError::NoHost => tr!("cli-no-host", path = words::path(data_dir)),
        AdminError::Silent => tr!("cli-host-silent"),
        AdminError::Order(error) => words::order_error(&error),
        AdminError::Start(error) => words::start_error(&error),
    })?;
    say(&if action == Action::ResetPassword {
        tr!("order-new-password", password = password)
    } else {
        tr!("order-done")
    });
    Ok(())
}
