//! Background tasks.

use bullscows_rpc::server::{Server, ServerSettings};
use tokio_util::sync::CancellationToken;
use tonic::service::Routes;

use super::{listen, soon};

/// Why a server that runs `task` stopped, though nobody asked it to.
async fn failure_with(task: impl Future<Output = ()> + Send + 'static) -> String {
    let server = Server::new("replica", &[], ServerSettings::default()).unwrap();
    server.spawn("bystander", std::future::pending());
    server.spawn("referee", task);
    let (listeners, start) = (listen().await.0.into(), async { Ok(Routes::default()) });
    let running = server.run(listeners, server.grpc(), start, CancellationToken::new());
    soon(running).await.unwrap_err().to_string()
}

#[tokio::test]
async fn a_task_that_ends_takes_its_server_with_it() {
    assert_eq!(failure_with(async {}).await, "the background task `referee` returned");
    let panicking = async { panic!("as the test asks") };
    assert_eq!(failure_with(panicking).await, "the background task `referee` panicked");
}

#[tokio::test]
async fn no_task_outlives_its_server() {
    let server = Server::new("replica", &[], ServerSettings::default()).unwrap();
    let (task_ended, shutdown) = (CancellationToken::new(), CancellationToken::new());
    let guard = task_ended.clone().drop_guard();
    server.spawn("referee", async move {
        let _guard = guard;
        std::future::pending().await
    });
    shutdown.cancel();
    let (listeners, start) = (listen().await.0.into(), async { Ok(Routes::default()) });
    soon(server.run(listeners, server.grpc(), start, shutdown)).await.unwrap();
    assert!(task_ended.is_cancelled());
}
