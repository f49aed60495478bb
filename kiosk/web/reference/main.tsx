// The interactive reference.
import swaggerUi from "swagger-ui-dist/swagger-ui-bundle.js";

swaggerUi({
  url: "/api/v1/openapi.json",
  dom_id: "#app",
  deepLinking: true,
  tryItOutEnabled: true,
  // Its badge would come from the internet.
  validatorUrl: null,
});
